// Closing any descriptor of a file frees all of the process's POSIX locks on it. Another program
// then takes the database for unused, and deletes its write-ahead log. So only SQLite may open a
// database's files, and they are told from others without a look inside.
import { closeSync, existsSync, mkdirSync, openSync, statSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';

const OWNER_ONLY_FILE = 0o600;
const OWNER_ONLY_FOLDER = 0o700;

const COMPANIONS = ['-wal', '-shm', '-journal', '.lock'];

const DATABASE_NAME = /(\.(db3?|sqlite3?|lock|partial)|-(wal|shm|journal))$/i;

/** The files of the databases that this process serves, under whatever names they are linked. */
const inUse = new Set<string>();

const identityOf = ({ dev, ino }: Stats): string => `${dev}:${ino}`;

/** Creating the file ourselves sets its mode, which SQLite copies to the write-ahead log. */
export function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
  // A file that exists may be locked by this process, and closing it would free the lock.
  if (!existsSync(path)) closeSync(openSync(path, 'a', OWNER_ONLY_FILE));
}

/** Gives the function that takes the mark off again. */
export function markInUse(path: string): () => void {
  const identities = ['', ...COMPANIONS]
    .map((suffix) => statSync(path + suffix, { throwIfNoEntry: false }))
    .filter((facts) => facts !== undefined)
    .map(identityOf);
  identities.forEach((identity) => inUse.add(identity));
  return () => identities.forEach((identity) => inUse.delete(identity));
}

/** Whether SQLite would take `path` for the log or the lock of a database that exists. */
export const isCompanion = (path: string): boolean =>
  COMPANIONS.some((suffix) => path.endsWith(suffix) && existsSync(path.slice(0, -suffix.length)));

/** Whether the file at this real path is part of a database or a backup, ours or another's. */
export const isDatabaseFile = (path: string, facts: Stats): boolean =>
  inUse.has(identityOf(facts)) ||
  DATABASE_NAME.test(path) ||
  COMPANIONS.some((suffix) => existsSync(path + suffix));
