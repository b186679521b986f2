import { isDecided, winnerOf } from './pairing.js';
import { roundCount } from './plan.js';
import { seatClaims, seatFairly } from './seats.js';
import { bySeed, isWithdrawn, type Entrant, type TournamentState } from './tournament.js';

/** The seeds, from 0, down a bracket in which the best two can meet only in the final. */
function bracketOrder(rounds: number): number[] {
  if (rounds === 0) return [0];
  return bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** Who holds each line of the bracket in the next round. */
function bracketLines(state: TournamentState): (Entrant | undefined)[] {
  const { entrants, round } = state;
  const rounds = roundCount(state, entrants.length);
  if (round === 0) {
    const seeds = entrants.toSorted(bySeed);
    return bracketOrder(rounds).map((seed) => seeds[seed]);
  }
  const byNumber = new Map(entrants.map((entrant) => [entrant.number, entrant]));
  const lines = Array.from<Entrant | undefined>({ length: 2 ** (rounds - round) });
  for (const pairing of state.pairings) {
    const winner = pairing.round === round ? winnerOf(state, pairing, entrants) : null;
    if (winner !== null) lines[pairing.board - 1] = byNumber.get(winner);
  }
  return lines;
}

/** The next round's boards. One is empty if nobody who is still in has come through to it. */
export function pairKnockout(state: TournamentState): number[][] {
  const lines = bracketLines(state);
  const boards = Array.from({ length: lines.length / 2 }, (_, board) => {
    const met = lines.slice(2 * board, 2 * board + 2).filter((line) => line !== undefined);
    return met.every(isWithdrawn) ? [] : met.sort(bySeed).map(({ number }) => number);
  });
  return seatFairly(boards, seatClaims(state.pairings));
}

/** How far each entrant got: the last round that they reached, plus ½ unless they went out in it. */
export function knockoutProgress(state: TournamentState): Map<number, number> {
  const progress = new Map<number, number>();
  for (const pairing of state.pairings) {
    const winner = winnerOf(state, pairing, state.entrants);
    const isOpen = !isDecided(state, pairing);
    for (const number of pairing.entrants) {
      const reached = pairing.round + (isOpen || number === winner ? 0.5 : 0);
      progress.set(number, Math.max(reached, progress.get(number) ?? 0));
    }
  }
  return progress;
}
