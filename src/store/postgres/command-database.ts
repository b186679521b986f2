import type { Claim } from '../cluster/cluster.js';
import type { CommandDatabase } from '../core/database.js';
import { requireMigrated } from '../core/migrations.js';
import { addressOf, type Address } from './address.js';
import { connect, drop, QUERY_TIMEOUT_MS, withConnection } from './connect.js';
import { unavailable } from './failures.js';
import { callLock, lockId } from './locks.js';
import { pendingMigrations } from './migrate.js';
import { newsStatement } from './news.js';
import { openReader } from './reader.js';
import { readColumnTypes } from './tables.js';
import { PostgresWriter } from './writer.js';

/** The lock has a connection of its own, and ends with it. */
async function claim(address: Address, key: string): Promise<Claim | null> {
  const client = await connect(address, { timeoutMs: QUERY_TIMEOUT_MS });
  let isHeld = false;
  client.once('end', () => (isHeld = false));
  try {
    isHeld = await callLock(client, 'pg_try_advisory_lock', lockId(address.schema, key));
  } finally {
    if (!isHeld) drop(client);
  }
  return isHeld ? { isHeld: () => isHeld, release: () => void client.end() } : null;
}

/** It does not join as a node, or a server that starts meanwhile would overlook its own downtime. */
export async function openPostgresForCommand(url: string): Promise<CommandDatabase> {
  const address = addressOf(url);
  const typeOf = await withConnection(address, async (client) => {
    requireMigrated(await pendingMigrations(client));
    return readColumnTypes(client);
  });
  const writer = new PostgresWriter(address, typeOf, () => {});
  const reads = openReader(address);
  return {
    reader: reads.reader,
    writer,
    cluster: {
      tell: (topic) => [newsStatement(topic)],
      claim: (key) =>
        claim(address, key).catch((error: unknown) => {
          throw unavailable(error);
        }),
    },
    async close() {
      await writer.close();
      await reads.close();
    },
  };
}
