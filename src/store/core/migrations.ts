// The server applies the migrations itself, and records them as Prisma's command line would. That
// tool needs an engine that has to be downloaded, and a server must start without one.
import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../../package-files.js';
import { StoreOpenError } from './errors.js';

export type Migration = Readonly<{ name: string; sql: string }>;

export const MIGRATION_LOG = '_prisma_migrations';

export const APPLIED_MIGRATIONS = `SELECT migration_name FROM ${MIGRATION_LOG} WHERE finished_at IS NOT NULL`;

const FOLDERS = {
  sqlite: packageFile('prisma/migrations/'),
  postgresql: packageFile('prisma/postgresql/migrations/'),
};

export function releasedMigrations(database: keyof typeof FOLDERS): Migration[] {
  const folder = FOLDERS[database];
  return readdirSync(folder, { withFileTypes: true })
    .filter((item) => item.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(new URL(`${name}/migration.sql`, folder), 'utf8') }));
}

export const checksumOf = ({ sql }: Migration): string => hash('sha256', sql);

/** Whether a database with these tables has been migrated before. Refuses one that is not ours. */
export function hasLog(tables: readonly string[]): boolean {
  if (tables.length > 0 && !tables.includes(MIGRATION_LOG))
    throw new StoreOpenError('it holds the tables of another program');
  return tables.length > 0;
}

/** Refuses a database that a later release has written. */
export function notYetApplied(
  migrations: readonly Migration[],
  applied: readonly string[],
): Migration[] {
  const unknown = applied.find((name) => !migrations.some((known) => known.name === name));
  if (unknown !== undefined) {
    throw new StoreOpenError(
      `it has the migration ${unknown}, which this release does not know; use a newer Parlour`,
    );
  }
  return migrations.filter(({ name }) => !applied.includes(name));
}

export function requireMigrated(pending: readonly Migration[]): void {
  if (pending.length > 0) throw new StoreOpenError('start the server once, to migrate it');
}
