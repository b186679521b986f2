import { randomFillSync } from 'node:crypto';

const SEED_BYTES = 32;

// A call to the system's generator costs the same for one seed as for many.
const SEEDS_AT_ONCE = 64;

export class Seeds {
  readonly #drawn = Buffer.alloc(SEED_BYTES * SEEDS_AT_ONCE);
  #used = this.#drawn.length;

  /** A new game's secret, as hex. */
  next(): string {
    if (this.#used === this.#drawn.length) {
      randomFillSync(this.#drawn);
      this.#used = 0;
    }
    this.#used += SEED_BYTES;
    return this.#drawn.toString('hex', this.#used - SEED_BYTES, this.#used);
  }
}
