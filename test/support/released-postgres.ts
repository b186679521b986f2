import { Sqlite } from '../../src/store/sqlite/driver.js';
import { checksumOf, releasedMigrations } from '../../src/store/core/migrations.js';
import { readColumnTypes, TABLES, TIMESTAMP } from '../../src/store/postgres/tables.js';
import { query } from './database.js';

const LOG = `CREATE TABLE _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64), finished_at TIMESTAMPTZ, migration_name VARCHAR(255),
  logs TEXT, rolled_back_at TIMESTAMPTZ, started_at TIMESTAMPTZ DEFAULT now(), applied_steps_count INTEGER
)`;

/** Puts a sample's rows into PostgreSQL's first schema, which has the same columns as that sample. */
export async function storeAsFirstRelease(file, url) {
  const [first] = releasedMigrations('postgresql');
  await query(url, `CREATE SCHEMA "${new URL(url).searchParams.get('schema')}"`);
  await query(url, `${first.sql}; ${LOG}`);
  await query(
    url,
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', $1, $2, now())`,
    [checksumOf(first), first.name],
  );

  const typeOf = await readColumnTypes({ query: async (sql) => ({ rows: await query(url, sql) }) });
  const sample = new Sqlite(file);
  const stored = sample.prepare(`SELECT name FROM sqlite_schema`).pluck().all();
  for (const table of TABLES.filter((name) => stored.includes(name))) {
    const rows = JSON.stringify(
      sample.prepare(`SELECT * FROM "${table}"`).all(),
      (column, value) =>
        value !== null && typeOf(table, column) === TIMESTAMP
          ? new Date(value).toISOString()
          : value,
    );
    await query(
      url,
      `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`,
      [rows],
    );
  }
  sample.close();
}
