import { randomUUID } from 'node:crypto';
import type pg from 'pg';
import { StoreOpenError } from '../core/errors.js';
import {
  APPLIED_MIGRATIONS,
  checksumOf,
  hasLog,
  MIGRATION_LOG,
  notYetApplied,
  releasedMigrations,
  type Migration,
} from '../core/migrations.js';
import { quoted } from '../core/statement.js';
import { callLock } from './locks.js';

// The lock that Prisma's command line takes.
const MIGRATION_LOCK = '72707369';

const OLDEST_VERSION = 14;

const CREATE_LOG = `CREATE TABLE IF NOT EXISTS ${MIGRATION_LOG} (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

async function column(client: pg.Client, text: string, values: string[] = []): Promise<string[]> {
  const { rows } = await client.query<[string]>({ text, values, rowMode: 'array' });
  return rows.map(([value]) => value);
}

async function requireSuitable(client: pg.Client): Promise<void> {
  const [version = ''] = await column(client, 'SHOW server_version');
  if (Number.parseInt(version) < OLDEST_VERSION)
    throw new StoreOpenError(`it is version ${version}, and must be ${OLDEST_VERSION} or later`);
  const [encoding] = await column(client, 'SHOW server_encoding');
  if (encoding !== 'UTF8')
    throw new StoreOpenError(`its encoding is ${encoding}; create it with ENCODING 'UTF8'`);
}

/** What this database still lacks. Refuses one that this release did not write. Only reads. */
export async function pendingMigrations(client: pg.Client): Promise<Migration[]> {
  // Tables that belong to an extension, as some hosts install, are no other program's.
  const tables = await column(
    client,
    `SELECT relname FROM pg_class
     WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
       AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')`,
  );
  const applied = hasLog(tables) ? await column(client, APPLIED_MIGRATIONS) : [];
  return notYetApplied(releasedMigrations('postgresql'), applied);
}

async function apply(client: pg.Client, migration: Migration): Promise<void> {
  await client.query('BEGIN');
  await client.query(CREATE_LOG);
  await client.query(migration.sql);
  await client.query(
    `INSERT INTO ${MIGRATION_LOG} (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksumOf(migration), migration.name],
  );
  await client.query('COMMIT');
}

/** Nodes that start together take turns. After a failure the caller must end the connection. */
export async function migrate(client: pg.Client, schema: string): Promise<void> {
  await requireSuitable(client);
  await callLock(client, 'pg_advisory_lock', MIGRATION_LOCK);
  const found = await column(client, 'SELECT nspname FROM pg_namespace WHERE nspname = $1', [
    schema,
  ]);
  if (found.length === 0) await client.query(`CREATE SCHEMA ${quoted(schema)}`);
  for (const migration of await pendingMigrations(client)) await apply(client, migration);
  await callLock(client, 'pg_advisory_unlock', MIGRATION_LOCK);
}
