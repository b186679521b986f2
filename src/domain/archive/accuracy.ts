// How closely each seat has followed the best moves, in a game whose evaluations run from −1 to 1.
import type { Judgement } from '../core/engine.js';
import type { Seat } from '../core/rules.js';

type JudgedMove = Pick<Judgement, 'played' | 'best'> & Readonly<{ seat: Seat }>;

/** So that one move cannot bring a harmonic mean to nothing. */
const LEAST_ACCURACY = 10;

/** The curve that Lichess publishes, of the percentage points of a win that a move gives away. */
function moveAccuracy({ played, best }: JudgedMove): number {
  const lost = 50 * (best.evaluation - played.evaluation);
  return Math.max(0, Math.min(100, 103.1668 * Math.exp(-0.04354 * lost) - 3.1669));
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** From 0 to 100, or null without a move. The harmonic mean keeps a blunder from drowning in easy moves. */
export function accuracyOf(moves: readonly JudgedMove[], seat: Seat): number | null {
  const own = moves.filter((move) => move.seat === seat).map(moveAccuracy);
  if (own.length === 0) return null;
  const harmonic = 1 / mean(own.map((accuracy) => 1 / Math.max(accuracy, LEAST_ACCURACY)));
  return Math.round(5 * (mean(own) + harmonic)) / 10;
}
