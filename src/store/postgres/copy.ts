// Copies an SQLite installation in one transaction, which commits once every row has been read back.
import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { StoreOpenError } from '../core/errors.js';
import { dumpOf, type TableDump } from '../sqlite/dump.js';
import { existingPathOf, openSqliteFile } from '../sqlite/file.js';
import { quoted, type Value } from '../core/statement.js';
import { addressOf } from './address.js';
import { withConnection } from './connect.js';
import { asBound, forManyRows } from './dialect.js';
import { causeOf } from './failures.js';
import { callLock, IN_USE, lockId } from './locks.js';
import { migrate } from './migrate.js';
import { readColumnTypes, TABLES, type ColumnTypes } from './tables.js';

export type CopyProgress = Readonly<{
  stage: 'copying' | 'verifying';
  table: string;
  done: number;
  total: number;
}>;

type Target = Readonly<{ client: pg.Client; typeOf: ColumnTypes }>;

/** Gives the number of rows that are done, after each chunk. */
type Stage = (target: Target, table: TableDump) => AsyncGenerator<number>;

const ROWS_AT_ONCE = 1_000;

// A server that was started there once has made a secret, which nothing has been signed with yet.
const REPLACED = 'Secret';

async function requireUnused(client: pg.Client, schema: string): Promise<void> {
  if (!(await callLock(client, 'pg_try_advisory_lock', lockId(schema, IN_USE))))
    throw new StoreOpenError('a server is using it; stop that first');
  for (const table of TABLES.filter((name) => name !== REPLACED)) {
    const { rowCount } = await client.query(`SELECT FROM ${quoted(table)} LIMIT 1`);
    if (rowCount !== 0)
      throw new StoreOpenError('it holds players or games already; name an empty database');
  }
}

const copyTable: Stage = async function* ({ client, typeOf }, table) {
  const sql = forManyRows({ action: 'insert', table: table.name, columns: table.columns }, typeOf);
  for (const rows of table.chunks(ROWS_AT_ONCE)) {
    await client.query(sql, [JSON.stringify(rows)]);
    yield rows.length;
  }
  await client.query(`ANALYZE ${quoted(table.name)}`);
};

const verifyTable: Stage = async function* ({ client, typeOf }, table) {
  const { name, columns, key } = table;
  const values = columns.map((column) => asBound(quoted(column), typeOf(name, column)));
  const order = key.map((column) => `${quoted(name)}.${quoted(column)}`);
  await client.query(
    `DECLARE copied CURSOR FOR SELECT ${values.join(', ')} FROM ${quoted(name)} ORDER BY ${order.join(', ')}`,
  );
  const next = async (): Promise<Value[][]> =>
    (await client.query<Value[]>({ text: `FETCH ${ROWS_AT_ONCE} FROM copied`, rowMode: 'array' }))
      .rows;
  const differs = new StoreOpenError(`the table ${name} does not read back as it was written`);
  for (const rows of table.chunks(ROWS_AT_ONCE)) {
    if (!isDeepStrictEqual(await next(), rows)) throw differs;
    yield rows.length;
  }
  if ((await next()).length > 0) throw differs;
  await client.query('CLOSE copied');
};

const STAGES = [
  ['copying', copyTable],
  ['verifying', verifyTable],
] as const;

export async function copy(
  from: string,
  to: string,
  onProgress: (progress: CopyProgress) => void,
): Promise<number> {
  const address = addressOf(to);
  // Opened as a server would, so that none can add to it meanwhile.
  const file = openSqliteFile(existingPathOf(from, 'Check FROM.'));

  async function fill(client: pg.Client): Promise<number> {
    const tables = TABLES.map((name) => dumpOf(file.database, name));
    const total = tables.reduce((sum, { count }) => sum + count, 0);
    await migrate(client, address.schema);
    await requireUnused(client, address.schema);
    const target = { client, typeOf: await readColumnTypes(client) };
    await client.query(`BEGIN; DELETE FROM ${quoted(REPLACED)}`);
    for (const [stage, run] of STAGES) {
      let done = 0;
      for (const table of tables) {
        for await (const count of run(target, table))
          onProgress({ stage, table: table.name, done: (done += count), total });
      }
    }
    await client.query('COMMIT');
    return total;
  }

  const failure = (cause: unknown): Error =>
    new StoreOpenError(
      `Cannot copy to the PostgreSQL database ${address.label}: ${causeOf(cause)}.`,
      { cause },
    );
  return withConnection(address, fill, failure).finally(() => file.close());
}
