// Compares ends that are proved.
import type { Seat } from '../../../core/vocabulary.js';
import type { Edge, Solution } from './nodes.js';
import { rewardOf } from './rewards.js';

/** Higher for a good end that comes sooner, and for a bad one that comes later. */
export const haste = ({ rewards, plies }: Solution, seat: Seat): number =>
  rewardOf(rewards, seat) > 0 ? -plies : plies;

/** A mover with equal ends to choose from is taken to pick the worst for `searcher`. */
export function bestSolution(edges: readonly Edge[], mover: Seat, searcher: Seat): Solution | null {
  let best: Solution | null = null;
  for (const { solution } of edges) {
    if (solution === null) continue;
    best ??= solution;
    const gain =
      rewardOf(solution.rewards, mover) - rewardOf(best.rewards, mover) ||
      rewardOf(best.rewards, searcher) - rewardOf(solution.rewards, searcher) ||
      haste(solution, mover) - haste(best, mover);
    if (gain > 0) best = solution;
  }
  return best;
}
