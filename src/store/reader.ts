import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaClient } from './generated/client.js';

export type Reader = PrismaClient;

/** Reads have a connection of their own, so they see nothing that is not committed. */
export function openReader(path: string): Reader {
  const adapter = new PrismaBetterSqlite3(
    { url: `file:${path}`, readonly: true },
    { timestampFormat: 'unixepoch-ms' },
  );
  return new PrismaClient({ adapter });
}
