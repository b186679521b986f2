import type { Database, Statement as Prepared } from 'better-sqlite3';
import type { Write } from './statement.js';

/** Why a write is not stored: it clashed with other rows, or the database failed. */
export type Failure = Readonly<{ kind: 'conflict' | 'unavailable'; message: string }>;

/** Stores writes in one transaction, and gives for each its failure or null. */
export type Commit = (writes: readonly Write[]) => (Failure | null)[];

function failureOf(error: unknown): Failure {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const isConflict = code === 'SQLITE_CONSTRAINT_PRIMARYKEY' || code === 'SQLITE_CONSTRAINT_UNIQUE';
  return { kind: isConflict ? 'conflict' : 'unavailable', message: String(error) };
}

/**
 * The transaction begins and ends within one call, so no other query can run inside it and see,
 * or be rolled back with, its rows.
 */
export function sqliteCommit(database: Database): Commit {
  const prepared = new Map<string, Prepared>();

  function run(write: Write): null {
    for (const { sql, values } of write) {
      let statement = prepared.get(sql);
      if (statement === undefined) prepared.set(sql, (statement = database.prepare(sql)));
      statement.run(...values);
    }
    return null;
  }

  const runInSavepoint = database.transaction(run);

  function runAlone(write: Write): Failure | null {
    try {
      return runInSavepoint(write);
    } catch (error) {
      // After some faults SQLite has rolled back everything, the earlier writes included.
      if (!database.inTransaction) throw error;
      return failureOf(error);
    }
  }

  const commitWith = database.transaction(
    (writes: readonly Write[], runOne: (write: Write) => Failure | null) => writes.map(runOne),
  );

  return (writes) => {
    try {
      return commitWith.immediate(writes, run);
    } catch {
      // Savepoints cost time, so they are used only to find the write that failed.
      try {
        return commitWith.immediate(writes, runAlone);
      } catch (error) {
        return writes.map(() => failureOf(error));
      }
    }
  };
}
