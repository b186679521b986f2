// Adds up an evaluation's terms, with the weights that scripts/tables/chess-weights.ts has learnt.
import table from '../tables/weights.json' with { type: 'json' };
import { GROUPS } from './terms.js';

/** A middlegame and an endgame weight in one number, so that one addition sums both. */
export const pair = (middle: number, end: number): number => (end << 16) + middle;
export const middleOf = (sum: number): number => (sum << 16) >> 16;
export const endOf = (sum: number): number => (sum + 0x8000) >> 16;

/** By term, in centipawns. */
export const WEIGHTS: Int32Array = Int32Array.from(
  GROUPS.flatMap((group): number[][] => table[group]),
  ([middle = 0, end = 0]) => pair(middle, end),
);

export class Tally {
  sum = 0;
  /** 1 while the terms are the mover's, and −1 while they are the opponent's. */
  sign = 1;

  add(term: number, times: number): void {
    this.sum = (this.sum + Math.imul(this.sign * times, WEIGHTS[term] as number)) | 0;
  }
}
