/** Runs so many tasks at once. Lanes take turns, so a crowd in one cannot starve another. */
export class FairQueue<Lane> {
  // In the order of their turns.
  readonly #lanes = new Map<Lane, (() => void)[]>();
  #freeSlots: number;

  constructor(slots: number) {
    this.#freeSlots = slots;
  }

  get waiting(): number {
    return [...this.#lanes.values()].reduce((sum, { length }) => sum + length, 0);
  }

  async run<Result>(lane: Lane, task: () => Promise<Result>): Promise<Result> {
    if (this.#freeSlots > 0) this.#freeSlots -= 1;
    else await new Promise<void>((start) => this.#enqueue(lane, start));
    try {
      return await task();
    } finally {
      this.#passOn();
    }
  }

  #enqueue(lane: Lane, start: () => void): void {
    const waiting = this.#lanes.get(lane);
    if (waiting) waiting.push(start);
    else this.#lanes.set(lane, [start]);
  }

  #passOn(): void {
    const [next] = this.#lanes;
    if (next === undefined) {
      this.#freeSlots += 1;
      return;
    }
    const [lane, waiting] = next;
    this.#lanes.delete(lane);
    waiting.shift()?.();
    if (waiting.length > 0) this.#lanes.set(lane, waiting);
  }
}
