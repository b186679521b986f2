import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { inject } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    postgresUrl?: string;
  }
}

/** The shared server, under `npm run test:postgres`. */
export const POSTGRES_URL = inject('postgresUrl');

/** Where there is a PostgreSQL, a schema in it stands in for each file. */
export const databaseUrlOf = (file) =>
  POSTGRES_URL ? `${POSTGRES_URL}?schema=test_${hash('md5', file)}` : `file:${file}`;

/** The rows of one query, on a connection of the test's own. */
export async function query(url, sql, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query(
      `SET search_path = "${new URL(url).searchParams.get('schema') ?? 'public'}"`,
    );
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Everything that is stored, as text. */
export async function storedText(file) {
  if (!POSTGRES_URL) return readFileSync(file, 'utf8');
  const sql = `SELECT schema_to_xml(current_schema(), false, false, '') AS text`;
  return (await query(databaseUrlOf(file), sql))[0].text;
}

/** Runs SQL that both databases take, beside the server, and gives its rows if it has any. */
export async function runSql(file, sql) {
  if (POSTGRES_URL) return query(databaseUrlOf(file), sql);
  const database = new Sqlite(file);
  try {
    return sql.startsWith('SELECT') ? database.prepare(sql).all() : void database.exec(sql);
  } finally {
    database.close();
  }
}
