import { expect, it } from 'vitest';
import { Position } from '../../src/domain/games/connect-four/engine/position.js';
import { Solver } from '../../src/domain/games/connect-four/engine/solver.js';
import { NO_HURRY, Timer } from '../../src/domain/games/connect-four/engine/time.js';
import { connectFour as rules } from '../../src/domain/games/connect-four/rules.js';
import { solvedPositions } from '../bench/connect-four-positions.js';
import { accepted } from '../support/domain.js';

const QUICK_FILES = ['Test_L3_R1', 'Test_L2_R1', 'Test_L1_R1'];

const drop = (state, column) =>
  accepted(rules.apply(state, state.cells.length % 2, { type: 'drop', column })).state;

const stateAfter = (columns) =>
  rules.setup(rules.schemas.options.parse({ preset: { columns } })).state;

it.each([...QUICK_FILES, 'Test_L2_R2', 'Test_L1_R2', 'Test_L1_R3'])(
  'plays each sequence of %s to an unfinished game with no win in one',
  (file) => {
    const positions = solvedPositions(file);
    expect(positions).toHaveLength(600);
    for (const { columns } of positions) {
      const state = columns.reduce(drop, stateAfter([]));
      expect(state).toEqual(stateAfter(columns));
      expect(rules.status(state)).toEqual({ toAct: [columns.length % 2] });
      const results = rules
        .legalMoves(state)
        .map(({ column }) => rules.status(drop(state, column)).outcome?.result);
      expect(results).not.toContain('win');
    }
  },
);

it.each([...QUICK_FILES.map((file) => [600, file]), [100, 'Test_L2_R2']])(
  'finds the exact score of the first %i positions of %s',
  (count, file) => {
    const solver = new Solver(20);
    const positions = solvedPositions(file).slice(0, count);
    const scores = positions.map(({ columns }) =>
      solver.score(Position.of(rules.view(stateAfter(columns)).board), new Timer(NO_HURRY)),
    );
    expect(scores).toEqual(positions.map(({ score }) => score));
  },
);
