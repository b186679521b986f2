import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { connectFour as rules } from '../../../src/domain/games/connect-four/rules.js';
import { tableOf, transcriptOf } from '../../../src/domain/core/transcript.js';
import { play, resign, timeOut } from '../../../src/domain/core/turns.js';
import { accepted, newGame, ENTRY_CONTEXT } from '../../support/domain.js';

const columnsOf = (digits) => Array.from(digits, Number);

const drop = (game, seat, column) =>
  play(rules, game, { seat, move: { type: 'drop', column } }, ENTRY_CONTEXT);

function played(digits) {
  let game = newGame(rules);
  const entries = columnsOf(digits).flatMap((column, ply) => {
    const change = accepted(drop(game, ply % 2, column));
    game = change.game;
    return change.entries;
  });
  return { game, entries, outcome: game.position.outcome, view: rules.view(game.position.state) };
}

const DRAWN = '010101101010232323323232454545545466666645';

describe('the end', () => {
  it.each([
    ['a row', '3344556', '5,3 5,4 5,5 5,6'],
    ['a column', '0101010', '2,0 3,0 4,0 5,0'],
    ['a rising diagonal', '01122323363', '2,3 3,2 4,1 5,0'],
    ['a falling diagonal', '65544343303', '2,3 3,4 4,5 5,6'],
  ])('is a win with %s', (_name, digits, line) => {
    const { outcome, view } = played(digits);
    expect(outcome).toMatchObject({ winners: [0], reason: 'four-in-a-row' });
    expect(view.line.map(({ row, column }) => `${row},${column}`).join(' ')).toBe(line);
  });

  it('is not a line that wraps around the edge', () => {
    expect(played('5061031').outcome).toBeNull();
  });

  it('is a draw when the board is full without a line', () => {
    expect(played(DRAWN).outcome).toMatchObject({ result: 'draw', reason: 'board-full' });
  });

  it('is a loss for a seat that resigns', () => {
    const { game } = accepted(resign(rules, newGame(rules), [0], ENTRY_CONTEXT));
    expect(game.position.outcome).toMatchObject({ winners: [1], reason: 'resigned' });
  });

  it('is a loss for a seat whose time is up', () => {
    const started = newGame(rules, { clock: { moveSeconds: 5 } });
    const { game } = timeOut(rules, started, { ...ENTRY_CONTEXT, at: 5_000 });
    expect(game.position.outcome).toMatchObject({ winners: [1], reason: 'timeout' });
  });
});

describe('a disc', () => {
  it('falls to the lowest free row', () => {
    const { board, lastDrop } = played('334').view;
    const rows = board.map((row) => row.map((seat) => seat ?? '.').join(''));
    expect(rows).toEqual(['.......', '.......', '.......', '.......', '...1...', '...00..']);
    expect(lastDrop).toEqual({ row: 5, column: 4 });
  });

  it('is refused in a full column, which is not offered', () => {
    const { game } = played('333333');
    expect(drop(game, 0, 3)).toMatchObject({ reason: 'column-full' });
    const offered = rules.legalMoves(game.position.state).map(({ column }) => column);
    expect(offered).toEqual([0, 1, 2, 4, 5, 6]);
  });

  it.each([-1, 7, 0.5, '3'])('cannot go in the column %j', (column) => {
    expect(rules.schemas.move.safeParse({ type: 'drop', column }).success).toBe(false);
  });
});

describe('a preset', () => {
  it('starts a practice game from its drops', () => {
    const game = newGame(rules, { options: { preset: { columns: [3, 3, 4] } } });
    expect(game.practice).toBe(true);
    expect(rules.status(game.position.state)).toEqual({ toAct: [1] });
    expect(rules.view(game.position.state)).toEqual(played('334').view);
  });

  it.each([
    ['3333333', /index 6 .* full/],
    ['01010102', /index 6 ends/],
    [DRAWN, /index 41 ends/],
    ['7', /0 to 6/],
  ])('of %s is refused with its cause', (digits, cause) => {
    const { error } = rules.schemas.options.safeParse({ preset: { columns: columnsOf(digits) } });
    expect(error.issues).toMatchObject([{ message: expect.stringMatching(cause) }]);
  });
});

it('has the known numbers of positions after 1 to 8 plies', () => {
  const keyOf = ({ cells }) =>
    String(cells.map((cell, ply) => cell * 2 + (ply % 2)).sort((a, b) => a - b));
  let states = [rules.setup({}).state];
  for (const count of [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275]) {
    const reached = new Map();
    for (const state of states) {
      const [seat] = rules.status(state).toAct ?? [];
      for (const move of seat === undefined ? [] : rules.legalMoves(state)) {
        const next = rules.apply(state, seat, move).state;
        reached.set(keyOf(next), next);
      }
    }
    expect(reached.size).toBe(count);
    states = [...reached.values()];
  }
});

it('writes a game down', () => {
  const { game, entries } = played('3344215');
  expect(`${transcriptOf(rules, game, entries).join('\n')}\n`).toBe(
    readFileSync(new URL('../../fixtures/connect-four.txt', import.meta.url), 'utf8'),
  );
  expect(tableOf(rules, game, entries, [])[2].slice(3, 6)).toEqual(['Tom', 3, 4]);
});
