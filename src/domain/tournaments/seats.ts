import { isBye } from './pairing.js';
import type { Pairing } from './tournament.js';

/** How much an entrant is due seat 0 in a pairing's first game. Below zero, they are due seat 1. */
export type SeatClaim = number;

/** The claim of one who would else begin three pairings running alike, or be three out of balance. */
export const URGENT_CLAIM = 3;

/** `history` has 1 for each pairing that was begun in seat 0, and -1 for the others. */
function claimAfter(history: readonly number[]): SeatClaim {
  const balance = history.reduce((sum, seat) => sum + seat, 0);
  const last = history.at(-1) ?? 0;
  if (Math.abs(balance) > 1) return -balance * URGENT_CLAIM;
  if (last === history.at(-2)) return -last * URGENT_CLAIM;
  return balance === 0 ? -last : -2 * balance;
}

/** Each entrant's claim, by number. One who has had no opponent yet is left out. */
export function seatClaims(pairings: readonly Pairing[]): Map<number, SeatClaim> {
  const histories = new Map<number, number[]>();
  for (const pairing of pairings.toSorted((one, other) => one.round - other.round)) {
    if (isBye(pairing)) continue;
    for (const [side, number] of pairing.entrants.entries()) {
      const history = histories.get(number) ?? [];
      history.push(side === 0 ? 1 : -1);
      histories.set(number, history);
    }
  }
  return new Map([...histories].map(([number, history]) => [number, claimAfter(history)]));
}

/**
 * Puts first on each board whoever is more due seat 0. The boards come with the better placed
 * first, who has their way between equal claims; with no claims, seats alternate down the boards.
 */
export function seatFairly(
  boards: readonly (readonly number[])[],
  claims: ReadonlyMap<number, SeatClaim>,
): number[][] {
  return boards.map((entrants, index) => {
    const [higher = 0, lower = 0] = entrants.map((number) => claims.get(number) ?? 0);
    const leaning = higher - lower || higher || (index % 2 === 0 ? 1 : -1);
    return leaning > 0 ? [...entrants] : entrants.toReversed();
  });
}
