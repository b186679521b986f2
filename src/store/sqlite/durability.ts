import type { Database } from 'better-sqlite3';

/** Every connection that writes needs this, each time it is opened. */
export function makeDurable(database: Database): void {
  database.pragma('journal_mode = WAL');
  // Reopening a WAL file falls back to NORMAL, which can lose commits in a power cut.
  database.pragma('synchronous = FULL');
  // On macOS an ordinary fsync stops at the drive's cache.
  database.pragma('fullfsync = ON');
}
