import type { Budget } from '../../../core/engine.js';

const NODES_PER_LOOK = 2048;

class OutOfTime extends Error {}

/** Counts the nodes of a search, and breaks it off when a share of the budget is used. */
export class Timer {
  private nodesToLook = NODES_PER_LOOK;

  constructor(
    private readonly budget: Budget,
    private readonly share = 1,
  ) {}

  tick(): void {
    this.nodesToLook -= 1;
    if (this.nodesToLook > 0) return;
    if (this.budget.usedShare() >= this.share) throw new OutOfTime();
    this.nodesToLook = NODES_PER_LOOK;
  }
}

export const NO_HURRY: Budget = { usedShare: () => 0 };

/** What `search` gives, or null if a timer broke it off. */
export function ifInTime<Result>(search: () => Result): Result | null {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}
