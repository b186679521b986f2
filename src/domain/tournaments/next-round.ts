import { pairKnockout } from './knockout.js';
import { forfeitBy } from './pairing.js';
import { roundCount } from './plan.js';
import { pairRoundRobin } from './round-robin.js';
import { pairSwiss } from './swiss.js';
import {
  isWithdrawn,
  SIDES,
  type Format,
  type Pairing,
  type TournamentState,
} from './tournament.js';

/** Whether `pairNextRound` reads `pairings`. For a round robin they may be left empty. */
export const pairsByResults = (format: Format): boolean => format !== 'round-robin';

function boardsOf(state: TournamentState): number[][] {
  switch (state.format) {
    case 'round-robin':
      return pairRoundRobin(state.entrants, state.round + 1);
    case 'swiss':
      return pairSwiss(state);
    case 'knockout':
      return pairKnockout(state);
  }
}

/**
 * The round after `state.round`, whose pairings must all be decided. No pairings means that the
 * tournament is over. A round robin or knockout keeps the place of an entrant who has withdrawn,
 * and their pairing comes already forfeited, so a new round may have nothing left to play.
 */
export function pairNextRound(state: TournamentState): Pairing[] {
  const { entrants, round, gamesPerPairing } = state;
  if (round >= roundCount(state, entrants.length) || entrants.every(isWithdrawn)) return [];
  const withdrawn = new Set(entrants.filter(isWithdrawn).map(({ number }) => number));
  return boardsOf(state).flatMap((numbers, index) => {
    if (numbers.length === 0) return [];
    const absent = SIDES.filter((side) => withdrawn.has(numbers[side] ?? NaN));
    const forfeits = numbers.length === 2 && absent.length > 0 ? gamesPerPairing : 0;
    const results = Array.from({ length: forfeits }, () => forfeitBy(absent));
    return { round: round + 1, board: index + 1, entrants: numbers, results };
  });
}
