// Counts over any number of games, which must not hold up play.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pacer } from './pacer.js';
import { limitReached, pastLimit, problem, stopping } from './problem.js';

export type ScanRequest = Readonly<{ address: string; hasHungUp: () => boolean }>;

type Needs = Readonly<{ pacer: Pacer; hasRateLimits: boolean; now: () => number }>;

// Short scans need no place, so that long ones cannot shut them out.
const FREE_STEPS = 10;
const MAX_PER_ADDRESS = 2;
const MAX_AT_ONCE = 16;

// Below the time after which a silent connection is ended.
const MAX_SECONDS = 60;

export class Scans {
  readonly #needs: Needs;
  readonly #long = new Set<ScanRequest>();
  #isClosed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Runs `steps` to its result. It yields after each bounded piece of work, and others are served then. */
  async run<Result>(request: ScanRequest, steps: AsyncIterator<void, Result>): Promise<Result> {
    const { pacer, now } = this.#needs;
    const deadline = now() + MAX_SECONDS * 1000;
    try {
      for (let taken = 0; ; taken += 1) {
        if (this.#isClosed) throw stopping();
        if (request.hasHungUp()) throw problem('unavailable', 'The caller has hung up.');
        if (now() > deadline)
          throw limitReached(`${MAX_SECONDS} s for one count. Ask for less, with "from" and "to"`);
        if (taken === FREE_STEPS) this.#admit(request);

        const step = await pacer.run(request.address, () => steps.next());
        if (step.done === true) return step.value;
        // SQLite answers within the turn, and the pacer lets none pass after a quick step.
        await nextTurn();
      }
    } finally {
      this.#long.delete(request);
    }
  }

  /** As `run`, for a read that nearly always ends with its first step, which waits for nothing. */
  async runIfLong<Result>(
    request: ScanRequest,
    steps: AsyncIterator<void, Result>,
  ): Promise<Result> {
    const first = await steps.next();
    return first.done === true ? first.value : this.run(request, steps);
  }

  close(): void {
    this.#isClosed = true;
  }

  #admit(request: ScanRequest): void {
    const own = [...this.#long].filter(({ address }) => address === request.address);
    if (this.#needs.hasRateLimits && own.length >= MAX_PER_ADDRESS)
      throw pastLimit(`${MAX_PER_ADDRESS} long counts at once from one address`);
    if (this.#long.size >= MAX_AT_ONCE) throw pastLimit(`${MAX_AT_ONCE} long counts at once`);
    this.#long.add(request);
  }
}
