// The 1,326 holdings of hold'em, and the 169 kinds that they fall into before the flop.
import { DECK } from '../../cards/card.js';
import { rankOfCode, scorerFor, suitOfCode, type Codes } from '../engine/scorer.js';

const RANK_COUNT = 13;

export const HOLDINGS: readonly (readonly [number, number])[] = [...DECK.keys()].flatMap((high) =>
  Array.from({ length: high }, (_, low) => [high, low] as const),
);

export function holdingOf([one = 0, other = 0]: Codes): number {
  const high = Math.max(one, other);
  return (high * (high - 1)) / 2 + Math.min(one, other);
}

export const KIND_COUNT: number = RANK_COUNT ** 2;

/** By holding: its place in the usual chart, with the suited ones on one side of the pairs. */
export const KINDS: Int16Array = Int16Array.from(HOLDINGS, ([high, low]) =>
  suitOfCode(high) === suitOfCode(low)
    ? rankOfCode(high) * RANK_COUNT + rankOfCode(low)
    : rankOfCode(low) * RANK_COUNT + rankOfCode(high),
);

const HOLDING_BITS = 11;
export const holdingIn = (ranked: number): number => ranked & ((1 << HOLDING_BITS) - 1);

const scorer = scorerFor(2);

/** The holdings that five cards leave possible, the weakest first: each its strength above its number. */
export function rankedOn(board: Codes): Int32Array {
  const isOnBoard = new Uint8Array(DECK.length);
  for (const code of board) isOnBoard[code] = 1;
  scorer.setBoard(board);
  const ranked = new Int32Array(HOLDINGS.length);
  let count = 0;
  for (let holding = 0; holding < HOLDINGS.length; holding += 1) {
    const cards = HOLDINGS[holding] as readonly [number, number];
    if (isOnBoard[cards[0]] === 0 && isOnBoard[cards[1]] === 0)
      ranked[count++] = (scorer.strength(cards) << HOLDING_BITS) | holding;
  }
  return ranked.subarray(0, count).sort();
}

/** Calls `visit` for each run of equally strong holdings, from the weakest. */
export function eachTie(ranked: Int32Array, visit: (start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < ranked.length; start = end++) {
    const strength = (ranked[start] as number) >> HOLDING_BITS;
    while (end < ranked.length && (ranked[end] as number) >> HOLDING_BITS === strength) end += 1;
    visit(start, end);
  }
}
