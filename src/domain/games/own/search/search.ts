// A bot, hints and reviews for any game, from its rules alone.
import type { GameType } from '../../../core/define-game.js';
import type { Hint } from '../../../core/engine.js';
import type { Tagged } from '../../../core/vocabulary.js';
import { contest } from './contest.js';
import { Simulation } from './simulation.js';
import { movesToTry, type SearchTurn } from './turn.js';
import { winInOne } from './win-in-one.js';
import { ONLY_MOVE, reasonFor, SEEMS_TO_WIN_AT_ONCE, WINS_AT_ONCE } from './wording.js';

export { judgeBySearch, LOST_AT } from './judge.js';
export type { SearchTurn } from './turn.js';

/** A count of trials keeps `medium` as strong on any machine. The share is for slow rules. */
const MEDIUM = { leastTrials: 100, trialsPerMove: 3, budgetShare: 0.25 };

function search(game: GameType, turn: SearchTurn, level: 'medium' | 'hard'): Hint {
  const moves = movesToTry(game, turn.state, turn.seat);
  if (moves.length === 1) return { move: moves[0] as Tagged, reason: ONLY_MOVE };

  const simulation = new Simulation(game, turn);
  const win = winInOne(simulation, turn.seat, moves);
  if (win) {
    const isCertain = simulation.isCertainSince(0);
    return { move: win, reason: isCertain ? WINS_AT_ONCE : SEEMS_TO_WIN_AT_ONCE };
  }

  let mostTrials = Infinity;
  if (level === 'medium') {
    mostTrials = Math.max(MEDIUM.leastTrials, MEDIUM.trialsPerMove * moves.length);
    // With secrets, a short search alone is nearly as good as a long one.
    simulation.trustsFirstGuess = true;
  }
  const estimates = contest(simulation, turn, { moves, mostTrials });
  return { move: estimates[0].move, reason: reasonFor(estimates, simulation.isAlone) };
}

export const hintBySearch = (game: GameType, turn: SearchTurn): Hint => search(game, turn, 'hard');

export function chooseBySearch(game: GameType, turn: SearchTurn, level: 'medium' | 'hard'): Tagged {
  if (level === 'hard') return hintBySearch(game, turn).move;
  const budget = { usedShare: () => turn.budget.usedShare() / MEDIUM.budgetShare };
  return search(game, { ...turn, budget }, level).move;
}
