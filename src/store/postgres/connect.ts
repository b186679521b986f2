import pg from 'pg';
import { quoted } from '../core/statement.js';
import type { Address } from './address.js';
import { lacksTls, openFailure } from './failures.js';

/** After this a query has failed, so that a database that hangs gives refusals and not silence. */
export const QUERY_TIMEOUT_MS = 10_000;

const GOODBYE_MS = 1_000;

const SETTINGS = [
  // A stronger setting, as for a replica, is the operator's and stays.
  `SELECT set_config('synchronous_commit', 'on', false)
   WHERE current_setting('synchronous_commit') = 'off'`,
  `SET default_transaction_isolation = 'read committed'`,
];

type Options = Readonly<{ settings?: readonly string[]; timeoutMs?: number }>;

/** The driver waits for ever for the answer to its goodbye, which would keep a node from stopping. */
export class Client extends pg.Client {
  override end(): Promise<void>;
  override end(callback: (error: Error) => void): void;
  override end(callback?: (error: Error) => void): Promise<void> | void {
    setTimeout(() => drop(this), GOODBYE_MS).unref();
    return callback === undefined ? super.end() : super.end(callback);
  }
}

/** A connection that sends each query at once, without waiting for the answers to earlier ones. */
export async function connect(
  address: Address,
  { settings = [], timeoutMs }: Options = {},
): Promise<pg.Client> {
  const { config, withoutTls, schema } = address;
  const client = new Client({ ...config, pipeline: true, query_timeout: timeoutMs });
  // Every query fails with the same error, and `end` follows.
  client.on('error', () => {});
  try {
    await client.connect();
    await client.query([`SET search_path = ${quoted(schema)}`, ...SETTINGS, ...settings].join(';'));
    return client;
  } catch (error) {
    drop(client);
    if (withoutTls === undefined || !lacksTls(error)) throw error;
    // Kept, because the readers' pool makes its connections from `config` too.
    address.config = withoutTls;
    return connect(address, { settings, timeoutMs });
  }
}

/** Ends a connection without waiting for a server that may not answer. */
export const drop = (client: pg.Client): void => void client.connection.stream.destroy();

/** Runs `task` on a connection of its own. Any failure is one line for the operator. */
export async function withConnection<Result>(
  address: Address,
  task: (client: pg.Client) => Promise<Result>,
  failure: (cause: unknown) => Error = (cause) => openFailure(address, cause),
): Promise<Result> {
  let client: pg.Client | undefined;
  try {
    return await task((client = await connect(address)));
  } catch (error) {
    throw failure(error);
  } finally {
    await client?.end();
  }
}
