import fc from 'fast-check';
import { connectFour } from '../../../src/domain/games/connect-four/rules.js';
import { checkRules } from '../../support/rules-suite.js';

const column = fc.integer({ min: 0, max: 6 });

checkRules(connectFour, {
  options: fc.record(
    { preset: fc.record({ columns: fc.array(column, { maxLength: 6 }) }) },
    { requiredKeys: [] },
  ),
  strayMoves: fc.record({ type: fc.constant('drop'), column }),
});
