// Runs the properties of `parlour/testing` on a built-in type, as one test each.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PROPERTIES, tryStrayMoves } from '../../src/testing/properties.js';
import { playAtRandom, withSeed } from '../../src/testing/random-play.js';

const samplesOf = (arbitrary) => fc.sample(arbitrary, { seed: 20, numRuns: 200 });

/** `options` and `strayMoves` are arbitraries. For the rest, see `Plan`. */
export function checkRules(rules, { options, strayMoves, runs = 40, ...rest }) {
  const plan = {
    ...rest,
    rules,
    options: samplesOf(options),
    strayMoves: samplesOf(strayMoves),
    resignsInOneOf: 1,
  };
  const games = [];

  const inEachGame = (check) =>
    Array.from({ length: runs }, (_, seed) =>
      withSeed(rules.type, seed, () => check((games[seed] ??= playAtRandom(plan, seed)))),
    );

  it.each(Object.entries(PROPERTIES))('%s', (_name, property) => {
    expect(() => inEachGame(property)).not.toThrow();
  });

  it('refuses some of the stray moves', () => {
    expect(Math.max(...inEachGame(tryStrayMoves))).toBeGreaterThan(0);
  });
}
