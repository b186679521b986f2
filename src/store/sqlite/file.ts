// Takes ownership of an SQLite file, and leaves it sound, migrated and set up for durable writes.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Database } from 'better-sqlite3';
import { StoreOpenError } from '../core/errors.js';
import { markInUse } from './database-files.js';
import { Sqlite } from './driver.js';
import { migrate, pendingMigrations, tableNames } from './migrate.js';
import { makeDurable } from './durability.js';

type SqliteFile = Readonly<{ path: string; database: Database; close(): void }>;

const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;

// Checking every page takes time in proportion to the file, and start-up must not.
const FULL_CHECK_MAX_BYTES = 16 * 1024 * 1024;

const DAMAGED = 'it is damaged; restore a backup, or move it away to start afresh';

const NOT_BUILT =
  'the install script of better-sqlite3 has not run; allow it, then run "npm rebuild better-sqlite3"';

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_BUSY: 'another Parlour process is using it',
  SQLITE_NOTADB: 'it is damaged, or is not an SQLite database',
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_READONLY: 'it or its folder is not writable',
  SQLITE_CANTOPEN: 'it or its folder is not writable',
  SQLITE_FULL: 'the disk is full',
  ENOSPC: 'the disk is full',
  EACCES: 'it or its folder is not writable',
  EROFS: 'its file system is read-only',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
};

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.message.startsWith('Could not locate the bindings file')) return NOT_BUILT;
  // Extended codes, such as SQLITE_READONLY_DIRECTORY, begin with the primary one.
  const code = 'code' in error ? String(error.code).split('_').slice(0, 2).join('_') : '';
  return CAUSES[code] ?? error.message;
}

/** Creating the file ourselves sets its mode, which SQLite copies to the write-ahead log. */
export function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
  // A file that exists may be locked by this process, and closing it would free the lock.
  if (!existsSync(path)) closeSync(openSync(path, 'a', OWNER_ONLY_FILE));
}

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
    pendingMigrations(database);
    makeDurable(database);
    migrate(database);
    database.pragma('shrink_memory');
    const unmark = markInUse(path);
    const close = (): void => {
      closeAll();
      unmark();
    };
    return { path, database, close };
  } catch (error) {
    closeAll();
    throw openFailure(givenPath, error);
  }
}
