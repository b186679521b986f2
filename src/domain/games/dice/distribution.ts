// How evenly dice have fallen.
import { sumOf, type Pair } from './die.js';

export type PairCount = Readonly<{ pair: Pair; count: number }>;

export type DiceCounts = Readonly<{
  /** Dice that showed 1 to 6. */
  faces: readonly number[];
  /** Pairs that made 2 to 12. */
  sums: readonly number[];
}>;

/** Both are null where no die has been rolled. */
export type Evenness = Readonly<{ chiSquare: number | null; pValue: number | null }>;

const LOWEST_SUM = 2;
const DEGREES_OF_FREEDOM = 5;

// Beyond this the tail is below 1e-14, where the series' rounding errors begin.
const MAX_CHI_SQUARE = 75;

export const NO_DICE: DiceCounts = {
  faces: Array.from({ length: 6 }, () => 0),
  sums: Array.from({ length: 11 }, () => 0),
};

const addAt = (counts: readonly number[], index: number, more: number): number[] =>
  counts.with(index, (counts[index] ?? 0) + more);

export const withPairs = (counts: DiceCounts, pairs: readonly PairCount[]): DiceCounts =>
  pairs.reduce(
    ({ faces, sums }, { pair, count }) => ({
      faces: addAt(addAt(faces, pair[0] - 1, count), pair[1] - 1, count),
      sums: addAt(sums, sumOf(pair) - LOWEST_SUM, count),
    }),
    counts,
  );

/** The chance that fair dice give `chiSquare` or more, by the series of the incomplete gamma function. */
export function pValueOf(chiSquare: number): number {
  if (chiSquare > MAX_CHI_SQUARE) return 0;
  let term = (Math.sqrt(2 / Math.PI) * Math.exp(-chiSquare / 2) * chiSquare ** 2.5) / (3 * 5);
  let below = 0;
  for (let odd = DEGREES_OF_FREEDOM + 2; below + term > below; odd += 2) {
    below += term;
    term *= chiSquare / odd;
  }
  return Math.max(1 - below, 0);
}

/** Pearson's test of the faces against six equal chances. */
export function evennessOf(faces: readonly number[]): Evenness {
  const expected = faces.reduce((sum, count) => sum + count, 0) / faces.length;
  if (expected === 0) return { chiSquare: null, pValue: null };
  const chiSquare = faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return { chiSquare, pValue: pValueOf(chiSquare) };
}
