import fc from 'fast-check';
import { ticTacToe } from '../../../src/domain/games/tic-tac-toe/rules.js';
import { checkRules } from '../../support/rules-suite.js';

const cell = fc.integer({ min: 0, max: 8 });

checkRules(ticTacToe, {
  options: fc.record(
    { preset: fc.record({ cells: fc.uniqueArray(cell, { maxLength: 4 }) }) },
    { requiredKeys: [] },
  ),
  strayMoves: fc.record({ type: fc.constant('place'), cell }),
});
