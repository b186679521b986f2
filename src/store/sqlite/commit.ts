import type { Database, Statement as Prepared } from 'better-sqlite3';
import type { Failure } from '../core/errors.js';
import type { Write } from '../core/statement.js';

const CONFLICT = /^SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)$/;
const ERASED_USER = /^SQLITE_CONSTRAINT_NOTNULL .* Player\.kind$/;
const UNAVAILABLE =
  /^SQLITE_(FULL|IOERR|BUSY|LOCKED|READONLY|CANTOPEN|NOMEM|CORRUPT|NOTADB|PROTOCOL)/;

function failureOf(error: unknown): Failure {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const message = `${code} ${String(error)}`;
  if (CONFLICT.test(code)) return { kind: 'conflict', message };
  if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY') return { kind: 'missing', message };
  if (ERASED_USER.test(message)) return { kind: 'erased', message };
  return { kind: UNAVAILABLE.test(code) ? 'unavailable' : 'bug', message };
}

/**
 * The transaction begins and ends within one call, so no other query can run inside it and see,
 * or be rolled back with, its rows.
 */
export function sqliteCommit(database: Database): (writes: readonly Write[]) => (Failure | null)[] {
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
    } catch (first) {
      if (failureOf(first).kind === 'unavailable') return writes.map(() => failureOf(first));
      // Savepoints cost time, so they are used only to find the write that failed.
      try {
        return commitWith.immediate(writes, runAlone);
      } catch (error) {
        return writes.map(() => failureOf(error));
      }
    }
  };
}
