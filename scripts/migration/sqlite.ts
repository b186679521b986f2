import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Database from 'better-sqlite3';
import { migrate } from '../../src/store/sqlite/migrate.js';
import { filesOf, sqlBetween } from './engine.js';

/** What `schema` has beyond a database that is built from prisma/migrations. */
export async function missingInSqlite(schema: string): Promise<string | null> {
  const scratch = mkdtempSync(join(tmpdir(), 'parlour-migration-'));
  try {
    const file = join(scratch, 'migrated.db');
    const database = new Database(file);
    migrate(database);
    database.close();
    const from = { tag: 'schemaDatasource', files: filesOf(schema), configDir: '.' };
    return await sqlBetween(new PrismaBetterSqlite3({ url: `file:${file}` }), from, schema);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
