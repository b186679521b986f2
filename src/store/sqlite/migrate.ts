import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { StoreOpenError } from '../core/errors.js';
import {
  APPLIED_MIGRATIONS,
  checksumOf,
  hasLog,
  notYetApplied,
  releasedMigrations,
  type Migration,
} from '../core/migrations.js';

const CREATE_LOG = `CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
  "id" TEXT PRIMARY KEY NOT NULL,
  "checksum" TEXT NOT NULL,
  "finished_at" DATETIME,
  "migration_name" TEXT NOT NULL,
  "logs" TEXT,
  "rolled_back_at" DATETIME,
  "started_at" DATETIME NOT NULL DEFAULT current_timestamp,
  "applied_steps_count" INTEGER UNSIGNED NOT NULL DEFAULT 0
)`;

export const tableNames = (database: Database): string[] =>
  database.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();

/** What this database still lacks. Refuses one that this release did not write. Only reads. */
export function pendingMigrations(
  database: Database,
  migrations: readonly Migration[] = releasedMigrations('sqlite'),
): Migration[] {
  const applied = hasLog(tableNames(database))
    ? database.prepare<[], string>(APPLIED_MIGRATIONS).pluck().all()
    : [];
  return notYetApplied(migrations, applied);
}

function apply(database: Database, migration: Migration): void {
  const { name, sql } = migration;
  const startedAt = Date.now();
  database.exec(CREATE_LOG);
  database.exec(sql);
  if (database.prepare('PRAGMA foreign_key_check').get() !== undefined) {
    throw new StoreOpenError(`the migration ${name} would leave rows without their parents`);
  }
  database
    .prepare(
      `INSERT INTO _prisma_migrations
         (id, checksum, migration_name, started_at, finished_at, applied_steps_count)
       VALUES (?, ?, ?, ?, ?, 1)`,
    )
    .run(randomUUID(), checksumOf(migration), name, startedAt, Date.now());
}

/** All or none, so that after a failed upgrade the earlier release still opens the file. */
export function migrate(database: Database, migrations?: readonly Migration[]): void {
  const pending = pendingMigrations(database, migrations);
  if (pending.length === 0) return;
  // Migrations rebuild tables, and dropping a table acts on its children. The same pragma in a
  // migration's own text does nothing, because it runs inside the transaction.
  database.pragma('foreign_keys = OFF');
  try {
    database.transaction(() => pending.forEach((each) => apply(database, each))).immediate();
  } finally {
    database.pragma('foreign_keys = ON');
  }
}
