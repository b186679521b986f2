// Advisory locks, which PostgreSQL frees when their connection ends.
import { hash } from 'node:crypto';
import type pg from 'pg';

/** Held together by the nodes that are up, and alone by a copy into the database. */
export const IN_USE = 'in use';

/** Locks belong to a database, and installations in its several schemas must not share them. */
export const lockId = (schema: string, key: string): string =>
  hash('sha256', JSON.stringify([schema, key]), 'buffer')
    .readBigInt64BE()
    .toString();

type LockFunction =
  | 'pg_advisory_lock'
  | 'pg_advisory_unlock'
  | 'pg_try_advisory_lock'
  | 'pg_try_advisory_lock_shared';

/** Tells whether a try succeeded. */
export async function callLock(
  client: pg.Client,
  name: LockFunction,
  id: string,
): Promise<boolean> {
  const { rows } = await client.query<{ result: unknown }>(`SELECT ${name}($1) AS result`, [id]);
  return rows[0]?.result === true;
}
