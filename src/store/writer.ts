import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreUnavailableError, WriteConflictError } from './errors.js';
import type { Commit, Failure } from './sqlite-commit.js';
import type { Write } from './statement.js';

type Job = Readonly<{ write: Write; resolve: () => void; reject: (error: Error) => void }>;

const errorOf = ({ kind, message }: Failure): Error =>
  kind === 'conflict' ? new WriteConflictError(message) : new StoreUnavailableError(message);

/** The one way into the database. Writes that arrive together share a commit. */
export class Writer {
  readonly #commit: Commit;
  #waiting: Job[] = [];
  #draining: Promise<void> | null = null;

  constructor(commit: Commit) {
    this.#commit = commit;
  }

  /** Resolves once the write is on disk. */
  write(write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ write, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      // Requests that have already arrived join this batch.
      await nextTurn();
      const batch = this.#waiting;
      this.#waiting = [];
      const failures = this.#commit(batch.map(({ write }) => write));
      batch.forEach(({ resolve, reject }, index) => {
        const failure = failures[index];
        if (failure) reject(errorOf(failure));
        else resolve();
      });
    }
    this.#draining = null;
  }
}
