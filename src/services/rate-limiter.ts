import { LRUCache } from 'lru-cache';
import type { Context } from './context.js';
import { rateLimited } from './problem.js';

export type Limit = Readonly<{ max: number; windowMs: number; description: string }>;

type Window = { count: number; endsAt: number };

const TRACKED_KEYS = 20_000;

/** Counts something that only the services can tell apart, such as failed sign-ins by name. */
export class RateLimiter {
  readonly #limit: Limit;
  readonly #context: Pick<Context, 'now' | 'hasRateLimits'>;
  readonly #windows = new LRUCache<string, Window>({ max: TRACKED_KEYS });

  constructor(limit: Limit, context: Pick<Context, 'now' | 'hasRateLimits'>) {
    this.#limit = limit;
    this.#context = context;
  }

  /** Counts one, or throws `rate-limited`. The function that it returns takes the count back. */
  take(key: string): () => void {
    if (!this.#context.hasRateLimits) return () => {};
    const { max, windowMs, description } = this.#limit;
    const now = this.#context.now();
    const known = this.#windows.get(key);
    const window = known && now < known.endsAt ? known : { count: 0, endsAt: now + windowMs };
    if (window.count >= max)
      throw rateLimited(`${max} ${description}`, Math.ceil((window.endsAt - now) / 1000));
    window.count += 1;
    this.#windows.set(key, window);
    return () => (window.count -= 1);
  }
}
