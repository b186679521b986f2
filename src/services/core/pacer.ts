import { performance } from 'node:perf_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Visitors } from './visitors.js';

type Job = () => Promise<void>;

// A move takes several turns of the event loop, and may wait for a slice in each.
const SLICE_MS = 0.5;

// So that bulk work has a quarter of the main thread while others want it.
const REST_PER_BUSY_MS = 3;
const MAX_REST_MS = 2_000;

/** Runs each address's bulk work a piece at a time, and rests in between while others are served. */
export class Pacer {
  readonly #visitors: Visitors;
  readonly #lines = new Map<string, Job[]>();

  constructor(visitors: Visitors) {
    this.#visitors = visitors;
  }

  waiting(address: string): number {
    return this.#lines.get(address)?.length ?? 0;
  }

  run<Result>(address: string, task: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const job: Job = () => task().then(resolve, reject);
      const line = this.#lines.get(address);
      if (line === undefined) void this.#work(address, [job]);
      else line.push(job);
    });
  }

  /** `pieces`, each of which is made as one piece of the address's work. */
  async *each<Piece>(address: string, pieces: AsyncIterable<Piece>): AsyncGenerator<Piece, void> {
    const iterator = pieces[Symbol.asyncIterator]();
    for (;;) {
      const next = await this.run(address, () => iterator.next());
      if (next.done) return;
      yield next.value;
    }
  }

  async #work(address: string, line: Job[]): Promise<void> {
    this.#lines.set(address, line);
    let sliceStart = performance.eventLoopUtilization();
    for (let job = line.shift(); job !== undefined; job = line.shift()) {
      await job();
      const busyMs = performance.eventLoopUtilization(sliceStart).active;
      if (busyMs < SLICE_MS) continue;
      await (this.#visitors.hasOthersThan(address)
        ? sleep(Math.min(busyMs * REST_PER_BUSY_MS, MAX_REST_MS))
        : nextTurn());
      sliceStart = performance.eventLoopUtilization();
    }
    this.#lines.delete(address);
  }
}
