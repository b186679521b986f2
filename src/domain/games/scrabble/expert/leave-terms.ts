// A leave's learnt value is a sum of terms: one for each tile, each pair, and the number of vowels.
import { RACK_SIZE, TILE_KINDS, VOWELS } from '../tiles.js';

const KINDS = TILE_KINDS.length;
const PAIRS = (KINDS * (KINDS + 1)) / 2;
/** Leaves of each size have terms of their own, since a tile matters less beside few others. */
const TERMS_PER_SIZE = KINDS + PAIRS + RACK_SIZE;

export const TERM_COUNT: number = RACK_SIZE * TERMS_PER_SIZE;

/** For sorted tiles, fewer than a full rack. */
export function termsOf(leave: string): number[] {
  const first = leave.length * TERMS_PER_SIZE;
  const kinds: number[] = [];
  const terms: number[] = [];
  let vowels = 0;
  for (const tile of leave) {
    const kind = TILE_KINDS.indexOf(tile);
    terms.push(first + kind);
    for (const lower of kinds) terms.push(first + KINDS + (kind * (kind + 1)) / 2 + lower);
    kinds.push(kind);
    if (VOWELS.includes(tile)) vowels += 1;
  }
  terms.push(first + KINDS + PAIRS + vowels);
  return terms;
}

export function sumOfTerms(weights: ArrayLike<number>, terms: readonly number[]): number {
  let sum = 0;
  for (const term of terms) sum += weights[term] as number;
  return sum;
}
