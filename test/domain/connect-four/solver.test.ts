// The bitboards and the solver, against the plain rules.
import { expect, it } from 'vitest';
import { listColumns, Position } from '../../../src/domain/games/connect-four/engine/position.js';
import { Solver } from '../../../src/domain/games/connect-four/engine/solver.js';
import { NO_HURRY, Timer } from '../../../src/domain/games/connect-four/engine/time.js';
import { connectFour as rules } from '../../../src/domain/games/connect-four/rules.js';
import { pick } from '../../../src/domain/core/random.js';
import { seededRandom } from '../../support/engines.js';

const random = seededRandom('solver');

const childrenOf = (state) =>
  rules.legalMoves(state).map((move) => {
    const next = rules.apply(state, state.cells.length % 2, move).state;
    return { column: move.column, next, outcome: rules.status(next).outcome };
  });

/** The states of a random game in which both sides put off its end. */
function longGame() {
  const states = [rules.setup({}).state];
  for (;;) {
    const going = childrenOf(states.at(-1)).filter(({ outcome }) => !outcome);
    if (going.length === 0) return states;
    states.push(pick(going, random).next);
  }
}

function minimax(state) {
  const scores = childrenOf(state).map(({ next, outcome }) => {
    if (!outcome) return 0 - minimax(next);
    return outcome.result === 'win' ? 22 - Math.ceil(next.cells.length / 2) : 0;
  });
  return Math.max(...scores);
}

const positionOf = (state) => Position.of(rules.view(state).board);

it('sees the same open and winning columns as the rules', () => {
  for (const state of Array.from({ length: 30 }, longGame).flat()) {
    const children = childrenOf(state);
    const wins = children.filter(({ outcome }) => outcome?.result === 'win');
    const position = positionOf(state);
    expect(listColumns(position.openColumns())).toEqual(children.map(({ column }) => column));
    expect(listColumns(position.winningColumns())).toEqual(wins.map(({ column }) => column));
  }
});

it('scores endings as a search of every move does, also with a crowded table', () => {
  const solver = new Solver(4);
  const endings = Array.from({ length: 300 }, longGame)
    .flatMap((states) => states.slice(33))
    .filter((state) => positionOf(state).winningColumns() === 0);
  const scores = endings.map((state) => solver.score(positionOf(state), new Timer(NO_HURRY)));
  expect(scores).toEqual(endings.map(minimax));
  expect(new Set(scores.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
});
