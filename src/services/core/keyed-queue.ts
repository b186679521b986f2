import { pastLimit } from './problem.js';

export type QueueLimits = Readonly<{
  perKey: number;
  total: number;
  /** For a refusal, which reads "The limit is 30 `tasks` `key`". */
  tasks: string;
  key: string;
}>;

const UNLIMITED: QueueLimits = { perKey: Infinity, total: Infinity, tasks: '', key: '' };

type Line = { tail: Promise<unknown>; length: number };

/**
 * Runs the tasks of one key one after another, and those of different keys side by side.
 * Past its limits it refuses at once, so that overload cannot pile up in memory.
 */
export class KeyedQueue {
  readonly #limits: QueueLimits;
  readonly #lines = new Map<string, Line>();
  #total = 0;

  constructor(limits: QueueLimits = UNLIMITED) {
    this.#limits = limits;
  }

  run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(key) ?? { tail: Promise.resolve(), length: 0 };
    const { perKey, total, tasks, key: whose } = this.#limits;
    if (line.length >= perKey) return Promise.reject(pastLimit(`${perKey} ${tasks} ${whose}`));
    if (this.#total >= total) return Promise.reject(pastLimit(`${total} ${tasks} in all`));

    const result = line.tail.then(task);
    const leave = (): void => {
      this.#total -= 1;
      line.length -= 1;
      if (line.length === 0) this.#lines.delete(key);
    };
    this.#total += 1;
    line.length += 1;
    line.tail = result.then(leave, leave);
    this.#lines.set(key, line);
    return result;
  }

  /** If the key has tasks now, runs `task` once they are done, and before any later one. */
  async after(key: string, task: () => unknown): Promise<void> {
    const line = this.#lines.get(key);
    if (line !== undefined) await (line.tail = line.tail.then(task));
  }

  async afterEach(task: (key: string) => unknown): Promise<void> {
    await Promise.all(Array.from(this.#lines.keys(), (key) => this.after(key, () => task(key))));
  }

  async idle(): Promise<void> {
    while (this.#lines.size > 0)
      await Promise.all(Array.from(this.#lines.values(), ({ tail }) => tail));
  }
}
