import fc from 'fast-check';
import { dice } from '../../../src/domain/games/dice/rules.js';
import { checkRules } from '../../support/rules-suite.js';

const die = fc.integer({ min: 1, max: 6 });

checkRules(dice, {
  options: fc.record({
    target: fc.integer({ min: 2, max: 60 }),
    dice: fc.constantFrom('server', 'manual'),
  }),
  strayMoves: fc.record(
    { type: fc.constant('roll'), dice: fc.tuple(die, die) },
    { requiredKeys: ['type'] },
  ),
});
