import type pg from 'pg';
import type { Address } from './address.js';
import { connect, QUERY_TIMEOUT_MS } from './connect.js';

const SETTINGS = [
  // Every statement goes by a key. Plans are kept, and one that was made while a table was small
  // would go on reading all of it.
  'SET enable_seqscan = off',
  'SET enable_hashjoin = off',
  'SET enable_mergejoin = off',
  'SET plan_cache_mode = force_generic_plan',
  'SET jit = off',
  // So that the server gives up too, and frees its locks, when we do or when we have vanished.
  `SET statement_timeout = ${QUERY_TIMEOUT_MS}`,
  `SET idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`,
];

/** A connection for prepared statements that go by keys. `onLost` may be called more than once. */
export async function connectByKeys(address: Address, onLost: () => void): Promise<pg.Client> {
  const client = await connect(address, { settings: SETTINGS, timeoutMs: QUERY_TIMEOUT_MS });
  return client.on('error', onLost).on('end', onLost);
}
