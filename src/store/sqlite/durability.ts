import type { Database } from 'better-sqlite3';

export const WRITING_PRAGMAS: readonly string[] = [
  'journal_mode = WAL',
  // Reopening a WAL file falls back to NORMAL, which can lose commits in a power cut.
  'synchronous = FULL',
  // On macOS an ordinary fsync stops at the drive's cache.
  'fullfsync = ON',
  // SQLite's own default of 2 MB. The driver's 16 MB make no write faster, since the system caches too.
  'cache_size = -2000',
];

/** Every connection that writes needs this, each time it is opened. */
export function makeDurable(database: Database): void {
  for (const pragma of WRITING_PRAGMAS) database.pragma(pragma);
}
