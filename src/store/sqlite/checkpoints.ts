// SQLite folds its log into the file within the commit that fills the log, and that commit's
// callers wait for it, although their writes are on disk already.
import type { Database } from 'better-sqlite3';

/** Turns that off, and gives what does the same once those callers have their answer. */
export function deferCheckpoints(database: Database): () => void {
  const fullAtPages = Number(database.pragma('wal_autocheckpoint', { simple: true }));
  database.pragma('wal_autocheckpoint = 0');
  const logSize = database.prepare<[], { log: number }>('PRAGMA wal_checkpoint(NOOP)');

  return () => {
    try {
      if ((logSize.get()?.log ?? 0) >= fullAtPages) database.pragma('wal_checkpoint(PASSIVE)');
    } catch {
      // As after SQLite's own checkpoints: the log still has every write, and the next one tries again.
    }
  };
}
