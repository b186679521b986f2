import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAME_TYPES } from '../../src/domain/catalog.js';
import { checkRules } from '../support/rules-suite.js';

const die = fc.integer({ min: 1, max: 6 });

const INPUTS = {
  dice: {
    options: fc.record({
      target: fc.integer({ min: 2, max: 60 }),
      dice: fc.constantFrom('server', 'manual'),
    }),
    strayMoves: fc.record(
      { type: fc.constant('roll'), dice: fc.tuple(die, die) },
      { requiredKeys: ['type'] },
    ),
  },
};

it('has inputs for every game type', () => {
  expect(Object.keys(INPUTS)).toEqual(GAME_TYPES.map(({ type }) => type));
});

describe.each(GAME_TYPES)('$type', (rules) => {
  checkRules(rules, INPUTS[rules.type]);
});
