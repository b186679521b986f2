import type { Database } from 'better-sqlite3';

export const DURABLE_PRAGMAS: readonly string[] = [
  'journal_mode = WAL',
  // Reopening a WAL file falls back to NORMAL, which can lose commits in a power cut.
  'synchronous = FULL',
  // On macOS an ordinary fsync stops at the drive's cache.
  'fullfsync = ON',
];

/** Every connection that writes needs this, each time it is opened. */
export function makeDurable(database: Database): void {
  for (const pragma of DURABLE_PRAGMAS) database.pragma(pragma);
}
