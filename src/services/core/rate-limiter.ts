import { LRUCache } from 'lru-cache';
import type { RateWindow, RateWindows } from '../../store/cluster/cluster.js';
import type { Context } from '../context.js';
import { rateLimited } from './problem.js';

type Limit = Readonly<{
  max: number;
  windowMs: number;
  description: string;
  /** For what is counted too often to ask the database each time. */
  isPerNode?: boolean;
}>;

/** Takes a count back. */
export type Refund = () => Promise<void>;

const TRACKED_KEYS = 20_000;

function windowsInMemory(): RateWindows {
  const windows = new LRUCache<string, { count: number; endsAt: number }>({ max: TRACKED_KEYS });
  return {
    add(key, amount, now, windowMs) {
      const known = windows.get(key);
      const isOpen = known && now < known.endsAt && known.endsAt <= now + 2 * windowMs;
      const window = isOpen ? known : { count: 0, endsAt: now + windowMs };
      window.count += amount;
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

/**
 * Counts in fixed windows, for all nodes together. It is ours because the libraries' windows stay
 * shut for as long as the machine's clock is set back.
 */
export class RateLimiter {
  readonly #limit: Limit;
  readonly #context: Context;
  readonly #windows: RateWindows;

  constructor(limit: Limit, context: Context) {
    this.#limit = limit;
    this.#context = context;
    this.#windows =
      (limit.isPerNode ? undefined : context.store.peers?.rateWindows) ?? windowsInMemory();
  }

  /** Counts one, or rejects with `rate-limited`. */
  async take(whose: string): Promise<Refund> {
    if (!this.#context.hasRateLimits) return () => Promise.resolve();
    const window = await this.#add(whose, 1);
    const refund = (): Promise<void> => this.#windows.takeBack(this.#keyOf(whose), window);
    if (window.count <= this.#limit.max) return refund;
    await refund();
    const { max, description } = this.#limit;
    const seconds = Math.max(Math.ceil((window.endsAt - this.#context.now()) / 1000), 1);
    throw rateLimited(`${max} ${description}`, seconds);
  }

  /** Counts what has been done already, even past the limit. */
  async charge(whose: string, amount: number): Promise<void> {
    if (this.#context.hasRateLimits) await this.#add(whose, amount);
  }

  #keyOf(whose: string): string {
    return `${this.#limit.description}: ${whose}`;
  }

  #add(whose: string, amount: number): Promise<RateWindow> {
    return this.#windows.add(this.#keyOf(whose), amount, this.#context.now(), this.#limit.windowMs);
  }
}
