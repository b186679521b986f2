import type { Seat, Tagged } from '../../../core/vocabulary.js';
import { rewardOf } from './rewards.js';
import type { Simulation } from './simulation.js';

/** Where chance or a secret has a part, a move must win so often in a row to count as sure. */
const TRIALS = 300;

/** A move that wins the game at once, whatever the luck. It takes no notice of the budget. */
export function winInOne(
  simulation: Simulation,
  seat: Seat,
  moves: readonly Tagged[],
): Tagged | undefined {
  let winners = moves;
  for (let trial = 0; trial < TRIALS && winners.length > 0; trial += 1) {
    const state = simulation.begin(trial);
    const stillWinning: Tagged[] = [];
    for (const move of winners) {
      const { draws } = simulation;
      const ending = simulation.ending(simulation.after(state, move, seat));
      if (ending === null || !simulation.isWin(rewardOf(ending, seat))) continue;
      if (simulation.isCertainSince(draws)) return move;
      stillWinning.push(move);
    }
    winners = stillWinning;
  }
  return winners[0];
}
