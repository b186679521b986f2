// Code of a host's that reads or copies the database file frees our locks, and the next program to
// close the database then deletes the write-ahead log. Commits to a deleted log end with the process.
import { statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import type { Failure } from '../core/errors.js';
import type { Write } from '../core/statement.js';

type Commit = (writes: readonly Write[]) => (Failure | null)[];

const LOG_DELETED: Failure = {
  kind: 'unavailable',
  message:
    "Another program has deleted the database's -wal file, so writes would not last. " +
    'Restart the server, and let nothing else in its process open the database file.',
};

/** `commit`, acknowledging nothing once the log that it writes to has been deleted. */
export function whileLogExists(database: Database, commit: Commit): Commit {
  const currentLog = (): number | undefined =>
    statSync(`${database.name}-wal`, { throwIfNoEntry: false })?.ino;
  // A first read opens the log.
  database.pragma('schema_version');
  const ownLog = currentLog();
  let isDeleted = false;

  return (writes) => {
    const failures = isDeleted ? [] : commit(writes);
    isDeleted ||= currentLog() !== ownLog;
    return isDeleted ? writes.map(() => LOG_DELETED) : failures;
  };
}
