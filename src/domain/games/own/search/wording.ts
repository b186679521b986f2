// What the search found, for a beginner. It knows nothing of a game's own terms.
import type { Estimate, Estimates } from './contest.js';
import { WIN } from './rewards.js';

/** Nearer to 0 than this, an estimate looks even. */
const EVEN = 0.2;

const isWon = ({ isProved, value }: Estimate): boolean => isProved && value === WIN;
const isLost = ({ isProved, value }: Estimate): boolean => isProved && value < 0;

export const ONLY_MOVE = 'It is the only move on offer.';
export const WINS_AT_ONCE = 'It wins the game at once.';
export const SEEMS_TO_WIN_AT_ONCE = 'It won the game at once every time that it was tried.';

export function verdictOf(estimate: Estimate): string {
  const { isProved, value } = estimate;
  if (isWon(estimate)) return 'wins';
  if (isLost(estimate)) return 'loses';
  if (isProved) return value > 0 ? 'ends ahead' : 'ends level';
  if (Math.abs(value) < EVEN) return 'looks even';
  return value > 0 ? 'looks better' : 'looks worse';
}

/** `isAlone` is for a seat that plays for its score. */
export function reasonFor([best, ...others]: Estimates, isAlone: boolean): string {
  if (!isAlone) {
    if (isWon(best))
      return 'It leads to a win, even against the best play, if you follow it up well.';
    if (isLost(best) && others.every(isLost))
      return 'Every move loses against the best play, but an opponent may yet go wrong.';
    if (others.length > 0 && others.every(({ isProved, value }) => isProved && value === -WIN))
      return 'Every other move loses against the best play.';
  }
  return "By the computer's estimate, it does best from here.";
}

export function commentOn(played: Estimate, best: Estimate): string {
  if (isWon(best))
    return played.isProved
      ? `Another move wins by force, and this one ${verdictOf(played)} against the best play.`
      : 'Another move wins by force, and no such win was found after this one.';
  if (isLost(played)) return 'It loses against the best play, and another move offered more.';
  return 'Another move did clearly better when the computer played on from here. That is an estimate.';
}
