import type { Database } from 'better-sqlite3';
import { singleNode } from '../cluster/single-node.js';
import type { CommandDatabase } from '../core/database.js';
import { requireMigrated } from '../core/migrations.js';
import { openReader } from './database.js';
import { Sqlite } from './driver.js';
import { existingPathOf, openFailure } from './file.js';
import { pendingMigrations } from './migrate.js';
import { SqliteWriter } from './writer.js';

function openMigrated(path: string): Database {
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
    requireMigrated(pendingMigrations(database));
    return database;
  } catch (error) {
    database?.close();
    throw openFailure(path, error);
  }
}

/** It takes no ownership of the file, so a server may run, start and stop meanwhile. */
export function openFileForCommand(url: string): CommandDatabase {
  const path = existingPathOf(url);
  const first = openMigrated(path);
  const writer = new SqliteWriter(path, () => {});
  const reader = openReader(path);
  return {
    reader,
    writer,
    cluster: singleNode(),
    async close() {
      await writer.close();
      await reader.$disconnect();
      // Last, because the last connection folds the write-ahead log into the file, if it may write.
      first.close();
    },
  };
}
