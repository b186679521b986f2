import fc from 'fast-check';
import { slots } from '../../../src/domain/games/slots/rules.js';
import { checkRules } from '../../support/rules-suite.js';

checkRules(slots, {
  options: fc.record({
    minBet: fc.integer({ min: 1, max: 10 }),
    buyIn: fc.integer({ min: 10, max: 60 }),
  }),
  strayMoves: fc.record({ type: fc.constant('spin'), amount: fc.nat(700) }),
});
