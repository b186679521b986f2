// Applies prisma/migrations and records them as Prisma's command line would. That tool needs an
// engine that has to be downloaded, and a server must start without one.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { StoreOpenError } from './errors.js';

export type Migration = Readonly<{ name: string; sql: string }>;

const FOLDER = new URL('../../prisma/migrations/', import.meta.url);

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

export function releasedMigrations(): Migration[] {
  return readdirSync(FOLDER, { withFileTypes: true })
    .filter((item) => item.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(new URL(`${name}/migration.sql`, FOLDER), 'utf8') }));
}

export const tableNames = (database: Database): string[] =>
  database.prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();

/** What this database still lacks. Refuses one that this release did not write. Only reads. */
export function pendingMigrations(
  database: Database,
  migrations: readonly Migration[] = releasedMigrations(),
): Migration[] {
  const tables = tableNames(database);
  if (tables.length === 0) return [...migrations];
  if (!tables.includes('_prisma_migrations')) {
    throw new StoreOpenError('it holds the tables of another program');
  }
  const applied = database
    .prepare<[], string>(
      `SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL`,
    )
    .pluck()
    .all();
  const unknown = applied.find((name) => !migrations.some((known) => known.name === name));
  if (unknown !== undefined) {
    throw new StoreOpenError(
      `it has the migration ${unknown}, which this release does not know; use a newer Parlour`,
    );
  }
  return migrations.filter(({ name }) => !applied.includes(name));
}

function apply(database: Database, { name, sql }: Migration): void {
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
    .run(randomUUID(), createHash('sha256').update(sql).digest('hex'), name, startedAt, Date.now());
}

export function migrate(database: Database, migrations?: readonly Migration[]): void {
  // Migrations rebuild tables, and dropping a table acts on its children. The same pragma in a
  // migration's own text does nothing, because it runs inside the transaction.
  database.pragma('foreign_keys = OFF');
  try {
    for (const migration of pendingMigrations(database, migrations)) {
      database.transaction(apply).immediate(database, migration);
    }
  } finally {
    database.pragma('foreign_keys = ON');
  }
}
