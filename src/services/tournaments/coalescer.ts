import { setImmediate as nextTurn } from 'node:timers/promises';
import { KeyedQueue } from '../core/keyed-queue.js';

/**
 * Runs a task for one key at a time, and once for all who asked meanwhile. Each run begins after
 * the asking, so it never misses what its askers had stored.
 */
export class Coalescer<Result> {
  readonly #task: (key: string) => Promise<Result>;
  readonly #queue = new KeyedQueue();
  readonly #waiting = new Map<string, Promise<Result>>();
  readonly #running = new Map<string, Promise<Result>>();

  constructor(task: (key: string) => Promise<Result>) {
    this.#task = task;
  }

  run(key: string): Promise<Result> {
    const waiting = this.#waiting.get(key);
    if (waiting !== undefined) return waiting;
    const result: Promise<Result> = this.#queue.run(key, async () => {
      await nextTurn();
      this.#waiting.delete(key);
      this.#running.set(key, result);
      return this.#task(key).finally(() => this.#running.delete(key));
    });
    this.#waiting.set(key, result);
    return result;
  }

  /** The last run that has been asked for, unless it is done. */
  pending(key: string): Promise<Result> | undefined {
    return this.#waiting.get(key) ?? this.#running.get(key);
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }
}
