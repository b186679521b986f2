import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../generated/postgresql/client.js';
import type { Reader } from '../core/reader.js';
import type { Address } from './address.js';
import { Client, QUERY_TIMEOUT_MS } from './connect.js';
import { unavailable } from './failures.js';

const CONNECTIONS = 5;

/** The driver reports a lost connection as a plain error, which would pass for a fault of ours. */
class Adapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = (query) =>
      queryRaw(query).catch((error: unknown) => {
        throw unavailable(error);
      });
    return adapter;
  }
}

export function openReader({
  config,
  schema,
}: Address): Readonly<{ reader: Reader; close(): Promise<void> }> {
  const pool = { ...config, Client, max: CONNECTIONS, query_timeout: QUERY_TIMEOUT_MS };
  const client = new PrismaClient({ adapter: new Adapter(pool, { schema }) });
  return { reader: client as unknown as Reader, close: () => client.$disconnect() };
}
