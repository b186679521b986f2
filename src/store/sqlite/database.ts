import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { singleNode } from '../cluster/single-node.js';
import { BulkReaderOnDemand } from '../core/bulk-reader.js';
import type { CommitReport, Database } from '../core/database.js';
import { PrismaClient } from '../generated/client.js';
import { sqliteBulkLink } from './bulk-link.js';
import { openFailure, openSqliteFile, pathOf } from './file.js';
import { SqliteWriter } from './writer.js';

/** Reads have a connection of their own, so they see nothing that is not committed. */
export function openReader(path: string): PrismaClient {
  const adapter = new PrismaBetterSqlite3(
    { url: `file:${path}`, readonly: true },
    { timestampFormat: 'unixepoch-ms' },
  );
  return new PrismaClient({ adapter });
}

export function openSqlite(url: string, onCommit: (report: CommitReport) => void): Database {
  const file = openSqliteFile(pathOf(url));
  const writer = new SqliteWriter(file.path, onCommit);
  writer.start();
  const reader = openReader(file.path);
  const bulkReader = new BulkReaderOnDemand(() => sqliteBulkLink(file.path));
  return {
    reader,
    bulkReader,
    writer,
    cluster: singleNode(),
    upgradeCopy: file.upgradeCopy,
    join: (onJoin) => onJoin(true),
    openFailure: (cause) => openFailure(file.path, cause),
    async close() {
      await writer.close();
      await bulkReader.close();
      await reader.$disconnect();
      // Last, because the last connection folds the write-ahead log into the file, if it may write.
      file.close();
    },
  };
}
