import { seatsWhere } from './vocabulary.js';

export const RESULTS = ['win', 'draw', 'none'] as const;
export type Result = (typeof RESULTS)[number];

export type Outcome = Readonly<{
  result: Result;
  winners: readonly number[];
  /** Each seat's rank from 1. Ties share one. */
  places: readonly number[];
  reason: string;
}>;

/** Ranks seats by merit, highest first. A single best seat wins, and several draw. */
export function outcomeByMerit(merits: readonly number[], reason: string): Outcome {
  const places = merits.map((merit) => 1 + merits.filter((other) => other > merit).length);
  const best = seatsWhere(places, (place) => place === 1);
  return best.length === 1
    ? { result: 'win', winners: best, places, reason }
    : { result: 'draw', winners: [], places, reason };
}

export function noResult(seatCount: number, reason: string): Outcome {
  return {
    result: 'none',
    winners: [],
    places: Array.from({ length: seatCount }, () => 1),
    reason,
  };
}

/** Of a game's own `result`. Alone, one beats nobody. */
export const outcomeOf = ({
  scores,
  reason = 'played-out',
}: Readonly<{ scores: readonly number[]; reason?: string }>): Outcome =>
  scores.length === 1 ? noResult(1, reason) : outcomeByMerit(scores, reason);

/** Leavers come last whatever their scores, the first of them lowest. */
export const withLeaversLast = (scores: readonly number[], left: readonly number[]): number[] =>
  scores.map((score, seat) =>
    left.includes(seat)
      ? left.indexOf(seat) - scores.length
      : scores.filter((other) => other < score).length,
  );

export const NO_WINNER_YET = 'No winner yet';

export function outcomeMessage(outcome: Outcome | null, names: readonly string[]): string {
  if (outcome === null) return NO_WINNER_YET;
  if (outcome.result === 'draw') return 'DRAW';
  if (outcome.result === 'none') return 'Game ended without a result';
  return `${outcome.winners.map((seat) => names[seat]).join(' and ')} wins`;
}
