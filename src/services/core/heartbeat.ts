// While a clock runs, every node stores a beat each second. A gap between beats is time in which
// nobody could move: the process was frozen, the store was away, or the machine's clock was set.
import type { Store } from '../../store/store.js';

export const BEAT_EVERY_MS = 1_000;

/** A shorter gap is a beat that came late. */
export const MAX_GAP_MS = 2 * BEAT_EVERY_MS;

export class Heartbeat {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #maxGapMs: number;
  #lastAt: number | null = null;
  #hasStoreFailed = false;
  #underWay: Promise<void> | null = null;

  constructor(store: Store, now: () => number, maxGapMs: number) {
    this.#store = store;
    this.#now = now;
    this.#maxGapMs = maxGapMs;
  }

  /** If so, the deadlines may be about to move, and nothing should go by them before a beat. */
  get isOverdue(): boolean {
    if (this.#lastAt === null || this.#hasStoreFailed) return true;
    const gapMs = this.#now() - this.#lastAt;
    return gapMs < 0 || gapMs > this.#maxGapMs;
  }

  get hasStoreFailed(): boolean {
    return this.#hasStoreFailed;
  }

  noteStoreFailure(): void {
    this.#hasStoreFailed = true;
  }

  /** Gives back the gap before it, if there was one. Those who ask together share one beat. */
  beat(): Promise<void> {
    return (this.#underWay ??= this.#beat().finally(() => (this.#underWay = null)));
  }

  async #beat(): Promise<void> {
    const { peers, uptime } = this.#store;
    try {
      await peers?.ready();
      this.#lastAt = await uptime.beat(this.#now, (gapMs) => this.#isDowntime(gapMs));
      this.#hasStoreFailed = false;
    } catch (error) {
      this.noteStoreFailure();
      throw error;
    }
  }

  async #isDowntime(gapMs: number): Promise<boolean> {
    // A node that has beaten on time sees only how far another node's clock is from its own.
    if (!this.isOverdue) return false;
    if (gapMs > this.#maxGapMs) return true;
    if (gapMs >= 0 && !this.#hasStoreFailed) return false;
    // Beside other nodes, it may be only this one's clock or connection that is at fault.
    return this.#store.peers?.isAlone() ?? true;
  }
}
