import type { RateWindow, RateWindows } from '../../store/cluster/cluster.js';
import { rateLimited } from './problem.js';

type Limit = Readonly<{
  max: number;
  windowMs: number;
  description: string;
}>;

/** Takes a count back. */
export type Refund = () => Promise<void>;

/** Where limits are counted, and whether they are at all. */
export type RateLimits = Readonly<{
  isOn: boolean;
  newWindows: () => RateWindows;
  now: () => number;
}>;

/**
 * Counts in fixed windows. It is ours because the libraries' windows stay
 * shut for as long as the machine's clock is set back.
 */
export class RateLimiter {
  readonly #limit: Limit;
  readonly #rateLimits: RateLimits;
  readonly #windows: RateWindows;

  constructor(limit: Limit, rateLimits: RateLimits) {
    this.#limit = limit;
    this.#rateLimits = rateLimits;
    this.#windows = rateLimits.newWindows();
  }

  /** Counts one, or rejects with `rate-limited`. */
  async take(whose: string): Promise<Refund> {
    if (!this.#rateLimits.isOn) return () => Promise.resolve();
    const window = await this.#add(whose, 1);
    const refund = (): Promise<void> => this.#windows.takeBack(this.#keyOf(whose), window);
    if (window.count <= this.#limit.max) return refund;
    await refund();
    const { max, description } = this.#limit;
    const seconds = Math.max(Math.ceil((window.endsAt - this.#rateLimits.now()) / 1000), 1);
    throw rateLimited(`${max} ${description}`, seconds);
  }

  /** Counts what has been done already, even past the limit. */
  async charge(whose: string, amount: number): Promise<void> {
    if (this.#rateLimits.isOn) await this.#add(whose, amount);
  }

  #keyOf(whose: string): string {
    return `${this.#limit.description}: ${whose}`;
  }

  #add(whose: string, amount: number): Promise<RateWindow> {
    const { now } = this.#rateLimits;
    return this.#windows.add(this.#keyOf(whose), amount, now(), this.#limit.windowMs);
  }
}
