import { LRUCache } from 'lru-cache';
import type { RateWindows } from '../store/peers.js';
import type { Context } from './context.js';
import { rateLimited } from './problem.js';

type Limit = Readonly<{ max: number; windowMs: number; description: string }>;

/** Takes a count back. */
export type Refund = () => Promise<void>;

const TRACKED_KEYS = 20_000;

function windowsInMemory(): RateWindows {
  const windows = new LRUCache<string, { count: number; endsAt: number }>({ max: TRACKED_KEYS });
  return {
    add(key, now, windowMs) {
      const known = windows.get(key);
      const window = known && now < known.endsAt ? known : { count: 0, endsAt: now + windowMs };
      window.count += 1;
      windows.set(key, window);
      return Promise.resolve({ ...window });
    },
    takeBack(key, { endsAt }) {
      const window = windows.get(key);
      if (window?.endsAt === endsAt) window.count -= 1;
      return Promise.resolve();
    },
  };
}

/** Counts, for all nodes, what only the services can tell apart, such as failed sign-ins by name. */
export class RateLimiter {
  readonly #limit: Limit;
  readonly #context: Context;
  readonly #windows: RateWindows;

  constructor(limit: Limit, context: Context) {
    this.#limit = limit;
    this.#context = context;
    this.#windows = context.store.peers?.rateWindows ?? windowsInMemory();
  }

  /** Counts one, or rejects with `rate-limited`. */
  async take(whose: string): Promise<Refund> {
    if (!this.#context.hasRateLimits) return () => Promise.resolve();
    const { max, windowMs, description } = this.#limit;
    const key = `${description}: ${whose}`;
    const now = this.#context.now();
    const window = await this.#windows.add(key, now, windowMs);
    const refund = (): Promise<void> => this.#windows.takeBack(key, window);
    if (window.count <= max) return refund;
    await refund();
    throw rateLimited(`${max} ${description}`, Math.ceil((window.endsAt - now) / 1000));
  }
}
