import { sumTallies, type Tally } from './tally.js';

type Entry = readonly [id: string, tally: Tally];

/**
 * Adds up tallies by id in bounded memory. It keeps the lowest ids above `afterId`, whole, and at
 * least `size` of them if there are so many. Counting again from `lastId` gives the next ones.
 */
export class TallyWindow {
  readonly #afterId: string;
  readonly #size: number;
  #tallies = new Map<string, Tally>();
  #lastId: string | null = null;

  constructor(afterId: string | null, size: number) {
    this.#afterId = afterId ?? '';
    this.#size = size;
  }

  /** The highest id that is kept, or null if none has been left out. */
  get lastId(): string | null {
    return this.#lastId;
  }

  add(id: string, tally: Tally): void {
    if (id <= this.#afterId || id > (this.#lastId ?? id)) return;
    const before = this.#tallies.get(id);
    this.#tallies.set(id, before ? sumTallies([before, tally]) : tally);
    if (this.#tallies.size < 2 * this.#size) return;
    const kept = this.lowest();
    this.#tallies = new Map(kept);
    this.#lastId = kept.at(-1)?.[0] ?? null;
  }

  /** In no order. */
  all(): Entry[] {
    return [...this.#tallies];
  }

  /** The first `size`, by id. */
  lowest(): Entry[] {
    return this.all()
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .slice(0, this.#size);
  }
}
