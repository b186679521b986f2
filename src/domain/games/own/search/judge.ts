// Reviews a move by searching it as deeply as its best rival.
import type { GameType } from '../../../core/define-game.js';
import { markFor, type Judgement, type Line, type Mark } from '../../../core/engine.js';
import type { Seat, Tagged } from '../../../core/vocabulary.js';
import { isSameJson } from '../../../core/json.js';
import { contest, type Estimate } from './contest.js';
import { WIN } from './rewards.js';
import { Simulation } from './simulation.js';
import { movesToTry, type SearchTurn } from './turn.js';
import { winInOne } from './win-in-one.js';
import { commentOn, verdictOf } from './wording.js';

/** Only a proved result is evaluated as −1 or 1. */
const ESTIMATE_WEIGHT = 0.8;

/** The evaluation at and below which a seat has lost: it wins about one trial in eight. */
export const LOST_AT: number = -0.6;

/**
 * A move is marked for this share of what it loses beyond so many standard errors. They are many,
 * because a shallow search is biased as well as noisy.
 */
const DOUBT = { share: 0.5, errors: 4 };

function lineOf(estimate: Estimate): Line {
  const { move, value, isProved } = estimate;
  const evaluation = Math.round(100 * value * (isProved ? 1 : ESTIMATE_WEIGHT)) / 100 + 0;
  return { move, evaluation, verdict: verdictOf(estimate) };
}

const proved = (move: Tagged, value: number): Estimate => ({
  move,
  value,
  error: 0,
  isProved: true,
});

/** In a game for two, a win or loss that is proved of the next position is proved of the move too. */
function provedBy(
  next: Judgement,
  simulation: Simulation,
  seat: Seat,
  move: Tagged,
): Estimate | null {
  if (Math.abs(next.best.evaluation) !== WIN) return null;
  const { draws } = simulation;
  const state = simulation.after(simulation.begin(0), move, seat);
  if (simulation.ending(state) !== null) return null;
  const sign = simulation.moverIn(state) === seat ? 1 : -1;
  return simulation.isCertainSince(draws) ? proved(move, sign * next.best.evaluation) : null;
}

function markOf(played: Estimate, rival: Estimate): Mark | null {
  const noise = DOUBT.errors * Math.hypot(rival.error, played.error);
  const mark = markFor(DOUBT.share * (rival.value - played.value - noise));
  // Where only one of the two is solved, the other may yet turn out to end the same way.
  const isInDoubt = rival.isProved !== played.isProved && played.value > LOST_AT;
  return mark !== null && isInDoubt ? 'inaccuracy' : mark;
}

/** Null in a game with secrets, and for a seat that plays alone. */
export function judgeBySearch(
  game: GameType,
  turn: SearchTurn,
  played: Tagged,
  next?: Judgement,
): Judgement | null {
  const { state, seat, seatCount } = turn;
  if (game.keepsClockRunning?.(played)) return null;
  const simulation = new Simulation(game, turn);
  if (simulation.hasSecrets || simulation.isAlone) return null;

  const known = next && seatCount === 2 ? provedBy(next, simulation, seat, played) : null;
  if (known?.value === WIN || winInOne(simulation, seat, [played])) {
    const line = lineOf(proved(played, WIN));
    return { played: line, best: line, mark: null, comment: null };
  }

  const others = movesToTry(game, state, seat).filter((move) => !isSameJson(move, played));
  const win = winInOne(simulation, seat, others);
  const moves = win ? [played] : [played, ...others];
  const estimates = contest(simulation, turn, { moves, studied: played });
  const own = estimates.find(({ move }) => move === played) ?? estimates[0];
  const rival = win ? proved(win, WIN) : (estimates.find((other) => other !== own) ?? known ?? own);

  const [playedLine, rivalLine] = [lineOf(known ?? own), lineOf(rival)];
  if (rivalLine.evaluation <= playedLine.evaluation)
    return { played: playedLine, best: playedLine, mark: null, comment: null };

  // What is known only from `next` marks no move, unless it is known that the rival does better.
  const mark = markOf(rival.isProved ? (known ?? own) : own, rival);
  const comment = mark && commentOn(known ?? own, rival);
  return { played: playedLine, best: rivalLine, mark, comment };
}
