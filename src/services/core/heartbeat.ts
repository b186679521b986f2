// While a clock runs, every node stores a beat each second. A gap between beats is time in which
// nobody could move: the process was frozen, the store was away, or the machine's clock was set.
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Uptime } from '../../store/core/uptime.js';

export const BEAT_EVERY_MS = 1_000;

/** A shorter gap is a beat that came late. */
export const MAX_GAP_MS = 2 * BEAT_EVERY_MS;

type Needs = Readonly<{
  uptime: Uptime;
  cluster: Cluster;
  now: () => number;
  maxGapMs: number;
}>;

export class Heartbeat {
  readonly #needs: Needs;
  #lastAt: number | null = null;
  #hasStoreFailed = false;
  #underWay: Promise<void> | null = null;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** If so, the deadlines may be about to move, and nothing should go by them before a beat. */
  get isOverdue(): boolean {
    if (this.#lastAt === null || this.#hasStoreFailed) return true;
    const gapMs = this.#needs.now() - this.#lastAt;
    return gapMs < 0 || gapMs > this.#needs.maxGapMs;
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
    const { cluster, uptime, now } = this.#needs;
    try {
      await cluster.ready();
      this.#lastAt = await uptime.beat(now, (gapMs) => this.#isDowntime(gapMs));
      this.#hasStoreFailed = false;
    } catch (error) {
      this.noteStoreFailure();
      throw error;
    }
  }

  async #isDowntime(gapMs: number): Promise<boolean> {
    // A node that has beaten on time sees only how far another node's clock is from its own.
    if (!this.isOverdue) return false;
    if (gapMs > this.#needs.maxGapMs) return true;
    if (gapMs >= 0 && !this.#hasStoreFailed) return false;
    // Beside other nodes, it may be only this one's clock or connection that is at fault.
    return this.#needs.cluster.isAlone();
  }
}
