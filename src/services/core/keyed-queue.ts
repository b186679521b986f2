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

  /** Runs `task` for each key once the tasks that it has now are done, and before any later one. */
  async afterEach(task: (key: string) => unknown): Promise<void> {
    for (const [key, line] of this.#lines) line.tail = line.tail.then(() => task(key));
    await Promise.all(Array.from(this.#lines.values(), ({ tail }) => tail));
  }

  async idle(): Promise<void> {
    while (this.#lines.size > 0)
      await Promise.all(Array.from(this.#lines.values(), ({ tail }) => tail));
  }
}
