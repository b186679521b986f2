import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { singleNode } from '../cluster/single-node.js';
import { BulkReaderOnDemand } from '../core/bulk-reader.js';
import type { CommitReport, Database } from '../core/database.js';
import { PrismaClient } from '../generated/client.js';
import { sqliteBulkLink } from './bulk-link.js';
import { openFailure, openSqliteFile, pathOf } from './file.js';
import { SqliteWriter } from './writer.js';

export function openSqlite(url: string, onCommit: (report: CommitReport) => void): Database {
  const file = openSqliteFile(pathOf(url));
  const writer = new SqliteWriter(file.path, onCommit);
  writer.start();
  // Reads have a connection of their own, so they see nothing that is not committed.
  const adapter = new PrismaBetterSqlite3(
    { url: `file:${file.path}`, readonly: true },
    { timestampFormat: 'unixepoch-ms' },
  );
  const reader = new PrismaClient({ adapter });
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
