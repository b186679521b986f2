import { noResult, outcomeByMerit, type Outcome } from '../../core/outcome.js';
import type { Seat } from '../../core/vocabulary.js';

/** Leavers come last whatever their scores, the first of them lowest. Alone, one beats nobody. */
export function outcomeOf(
  scores: readonly number[],
  left: readonly Seat[],
  reason: string,
): Outcome {
  if (scores.length === 1) return noResult(1, reason);
  const merits = scores.map((score, seat) =>
    left.includes(seat)
      ? left.indexOf(seat) - scores.length
      : scores.filter((other) => other < score).length,
  );
  return outcomeByMerit(merits, reason);
}
