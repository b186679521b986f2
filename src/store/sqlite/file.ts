// Takes ownership of an SQLite file, and leaves it sound, migrated and set up for durable writes.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Database } from 'better-sqlite3';
import { StoreOpenError } from '../core/errors.js';
import { causeOf, DAMAGED } from './causes.js';
import { createPrivately, markInUse } from './database-files.js';
import { Sqlite } from './driver.js';
import { migrate, pendingMigrations, tableNames } from './migrate.js';
import { makeDurable } from './durability.js';
import { keepUpgradeCopy } from './upgrade-copy.js';

type SqliteFile = Readonly<{
  path: string;
  database: Database;
  upgradeCopy?: string;
  close(): void;
}>;

// Checking every page takes time in proportion to the file, and start-up must not.
const FULL_CHECK_MAX_BYTES = 16 * 1024 * 1024;

function requireWritableFile(path: string): void {
  if (statSync(path).isDirectory()) throw new StoreOpenError('it is a folder, not a file');
  accessSync(path, constants.W_OK);
}

/** An open transaction on a side file is a lock that the system frees when the process dies. */
function lock(path: string): Database {
  const lockFile = new Sqlite(`${path}.lock`, { timeout: 0 });
  try {
    lockFile.pragma('journal_mode = MEMORY');
    lockFile.exec('BEGIN EXCLUSIVE');
    return lockFile;
  } catch (error) {
    lockFile.close();
    throw error;
  }
}

function checkSoundness(database: Database): void {
  if (statSync(database.name).size <= FULL_CHECK_MAX_BYTES) {
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok')
      throw new StoreOpenError(DAMAGED);
    return;
  }
  for (const table of tableNames(database)) {
    database.prepare(`SELECT * FROM "${table.replaceAll('"', '""')}" LIMIT 1`).get();
  }
}

export const pathOf = (url: string): string =>
  url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.replace(/^file:/, ''));

/** For a command that must not make a database where there is none. */
export function existingPathOf(url: string, advice = 'Check DATABASE_URL.'): string {
  const path = pathOf(url);
  if (!existsSync(path)) throw new StoreOpenError(`There is no database at ${path}. ${advice}`);
  return path;
}

export const openFailure = (path: string, cause: unknown): StoreOpenError =>
  new StoreOpenError(`Cannot open the database ${path}: ${causeOf(cause)}.`, { cause });

export function openSqliteFile(givenPath: string): SqliteFile {
  const opened: Database[] = [];
  const closeAll = (): void => opened.toReversed().forEach((connection) => connection.close());
  try {
    createPrivately(givenPath);
    requireWritableFile(givenPath);
    // Through a link, the lock must still be the same one.
    const path = realpathSync(givenPath);
    opened.push(lock(path));
    const database = new Sqlite(path);
    opened.push(database);
    checkSoundness(database);
    // Asked first, so that a file that is not ours is refused before anything in it changes.
    const isUpgrade = pendingMigrations(database).length > 0 && tableNames(database).length > 0;
    makeDurable(database);
    const upgradeCopy = isUpgrade ? keepUpgradeCopy(database) : undefined;
    migrate(database);
    database.pragma('shrink_memory');
    const unmark = markInUse(path);
    const close = (): void => {
      closeAll();
      unmark();
    };
    return { path, database, upgradeCopy, close };
  } catch (error) {
    closeAll();
    throw openFailure(givenPath, error);
  }
}
