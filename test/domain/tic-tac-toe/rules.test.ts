import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ticTacToe as rules } from '../../../src/domain/games/tic-tac-toe/rules.js';
import { tableOf, transcriptOf } from '../../../src/domain/core/transcript.js';
import { play, resign, timeOut } from '../../../src/domain/core/turns.js';
import { accepted, newGame, ENTRY_CONTEXT } from '../../support/domain.js';

const place = (game, seat, cell) =>
  play(rules, game, { seat, move: { type: 'place', cell } }, ENTRY_CONTEXT);

function played(cells) {
  let game = newGame(rules);
  const entries = cells.flatMap((cell, ply) => {
    const change = accepted(place(game, ply % 2, cell));
    game = change.game;
    return change.entries;
  });
  return { game, entries, outcome: game.position.outcome, view: rules.view(game.position.state) };
}

describe('the end', () => {
  it('is a win, not a draw, when the last free cell makes a line', () => {
    const { outcome, view } = played([0, 1, 2, 3, 4, 5, 7, 6, 8]);
    expect(outcome).toMatchObject({ result: 'win', winners: [0], reason: 'three-in-a-row' });
    expect(view).toEqual({ board: 'XOXOXOOXX'.split(''), line: [0, 4, 8], lastCell: 8 });
  });

  it('is a draw when the board is full without a line', () => {
    const { outcome, view } = played([4, 0, 2, 6, 3, 5, 1, 7, 8]);
    expect(outcome).toMatchObject({ result: 'draw', places: [1, 1], reason: 'board-full' });
    expect(view.line).toBeNull();
  });

  it('is a loss for a seat that resigns, also out of turn', () => {
    const { game } = accepted(resign(rules, newGame(rules), [1], ENTRY_CONTEXT));
    expect(game.position.outcome).toMatchObject({ winners: [0], reason: 'resigned' });
  });

  it('is a loss for a seat whose time is up', () => {
    const started = newGame(rules, { clock: { initialSeconds: 60, incrementSeconds: 1 } });
    const { game } = timeOut(rules, started, { ...ENTRY_CONTEXT, at: 60_000 });
    expect(game.position.outcome).toMatchObject({ winners: [1], reason: 'timeout' });
  });
});

describe('a move', () => {
  it('is refused on a taken cell', () => {
    expect(place(played([4]).game, 1, 4)).toMatchObject({ reason: 'cell-taken' });
  });

  it('is refused twice in a row', () => {
    expect(place(played([4]).game, 0, 0)).toMatchObject({ refused: 'not-your-turn' });
  });

  it.each([-1, 9, 1.5, '4', null])('cannot name the cell %j', (cell) => {
    expect(rules.schemas.move.safeParse({ type: 'place', cell }).success).toBe(false);
  });
});

describe('a preset', () => {
  it('starts a practice game from its marks', () => {
    const game = newGame(rules, { options: { preset: { cells: [4, 0, 8] } } });
    expect(game.practice).toBe(true);
    expect(rules.status(game.position.state)).toEqual({ toAct: [1] });
    expect(rules.view(game.position.state)).toEqual(played([4, 0, 8]).view);
  });

  it.each([
    [[4, 4], /index 1 .* taken/],
    [[0, 3, 1, 4, 2], /index 4 ends/],
    [[4, 0, 2, 6, 3, 5, 1, 7, 8], /index 8 ends/],
    [[9], /0 to 8/],
  ])('of %j is refused with its cause', (cells, cause) => {
    const { error } = rules.schemas.options.safeParse({ preset: { cells } });
    expect(error.issues).toMatchObject([{ message: expect.stringMatching(cause) }]);
  });
});

it('has the known numbers of games and positions', () => {
  const positions = new Set();
  const games = { 0: 0, 1: 0, draw: 0 };
  function walk(state) {
    positions.add(state.cells.reduce((key, cell, ply) => key | (1 << (cell + 9 * (ply % 2))), 0));
    const { outcome, toAct } = rules.status(state);
    if (outcome) games[outcome.winners[0] ?? 'draw'] += 1;
    else for (const move of rules.legalMoves(state)) walk(rules.apply(state, toAct[0], move).state);
  }
  walk(rules.setup({}).state);
  expect(games).toEqual({ 0: 131_184, 1: 77_904, draw: 46_080 });
  expect(games[0] + games[1] + games.draw).toBe(255_168);
  expect(positions.size).toBe(5_478);
});

it('writes a game down', () => {
  const { game, entries } = played([4, 1, 0, 8, 6, 3, 2]);
  expect(`${transcriptOf(rules, game, entries).join('\n')}\n`).toBe(
    readFileSync(new URL('../../fixtures/tic-tac-toe.txt', import.meta.url), 'utf8'),
  );
  expect(tableOf(rules, game, entries, [])[2].slice(3, 6)).toEqual(['Tom', 'O', 1]);
});
