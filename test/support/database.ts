import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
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
