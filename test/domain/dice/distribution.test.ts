import { expect, it } from 'vitest';
import { ALL_PAIRS } from '../../../src/domain/games/dice/die.js';
import {
  evennessOf,
  NO_DICE,
  pValueOf,
  withPairs,
} from '../../../src/domain/games/dice/distribution.js';

// The critical values for 5 degrees of freedom, as every table of chi-square has them.
it.each([
  [0.554, 0.99],
  [1.145, 0.95],
  [1.61, 0.9],
  [9.236, 0.1],
  [11.07, 0.05],
  [15.086, 0.01],
  [20.515, 0.001],
])('gives a chi-square of %f the p-value %f', (chiSquare, pValue) => {
  expect(pValueOf(chiSquare) / pValue).toBeCloseTo(1, 3);
});

it('tests 60 throws against 10 of each face', () => {
  // (25 + 4 + 1 + 4 + 0 + 100) / 10, which lies between the table's 12.833 and 15.086.
  const { chiSquare, pValue } = evennessOf([5, 8, 9, 8, 10, 20]);
  expect(chiSquare).toBeCloseTo(13.4);
  expect(pValue).toBeLessThan(0.025);
  expect(pValue).toBeGreaterThan(0.01);
});

it('has an answer for no dice, even dice and loaded dice', () => {
  expect(evennessOf(NO_DICE.faces)).toEqual({ chiSquare: null, pValue: null });
  expect(evennessOf([7, 7, 7, 7, 7, 7])).toEqual({ chiSquare: 0, pValue: 1 });
  expect(evennessOf([0, 0, 0, 0, 0, 6e6])).toEqual({ chiSquare: 3e7, pValue: 0 });
});

it('counts the 36 pairs', () => {
  const pairs = ALL_PAIRS.map((pair) => ({ pair, count: 1 }));
  expect(withPairs(NO_DICE, pairs)).toEqual({
    faces: [12, 12, 12, 12, 12, 12],
    sums: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
  });
});
