import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Steps } from '../../domain/core/file-format.js';

// A move of another game takes several turns of the event loop, and waits for a slice in each.
const SLICE_MS = 0.25;

/** Runs `steps` to their end, and lets the event loop serve others between slices of them. */
export async function paced<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    await nextTurn();
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
  }
}
