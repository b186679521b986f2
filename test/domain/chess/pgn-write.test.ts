import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { tagsSchema } from '../../../src/domain/games/chess/pgn/tags.js';
import { pgnFormat } from '../../../src/domain/games/chess/pgn/write.js';
import { noResult, outcomeByMerit } from '../../../src/domain/core/outcome.js';

const eventsOf = (sans, firstPly = 0) =>
  sans.map((san, index) => {
    const ply = firstPly + index;
    return { type: 'moved', seat: ply % 2, san, number: Math.floor(ply / 2) + 1 };
  });

const write = (log) =>
  pgnFormat.write({
    id: 'id',
    names: ['John', 'Tom'],
    options: {},
    clock: null,
    outcome: null,
    createdAt: '2026-01-02T07:43:02.400Z',
    events: [],
    ...log,
  });

it('writes the seven tag roster in order, then the moves', () => {
  const pgn = write({
    events: [...eventsOf(['f3', 'e5', 'g4', 'Qh4#']), { type: 'draw-offered', seat: 0 }],
    outcome: outcomeByMerit([0, 1], 'checkmate'),
    clock: { initialSeconds: 300, incrementSeconds: 2 },
  });
  expect(pgn).toBe(`[Event "Parlour game"]
[Site "?"]
[Date "2026.01.02"]
[Round "-"]
[White "John"]
[Black "Tom"]
[Result "0-1"]
[Termination "normal"]
[TimeControl "300+2"]

1. f3 e5 2. g4 Qh4# 0-1

`);
});

it.each([
  [null, '*', 'unterminated'],
  [noResult(2, 'quit'), '*', 'abandoned'],
  [outcomeByMerit([1, 0], 'timeout'), '1-0', 'time forfeit'],
  [outcomeByMerit([1, 1], 'agreement'), '1/2-1/2', 'normal'],
  [noResult(2, 'called-off'), '*', 'abandoned'],
  [noResult(2, 'no-show'), '*', 'abandoned'],
  [noResult(2, 'decided'), '*', 'adjudication'],
])('writes the outcome %j as %s, %s', (outcome, result, termination) => {
  expect(write({ outcome })).toContain(
    `[Result "${result}"]\n[Termination "${termination}"]\n\n${result}\n`,
  );
});

it('escapes quotes and backslashes', () => {
  expect(write({ names: ['A "B" \\', 'Tom'] })).toContain(String.raw`[White "A \"B\" \\"]`);
});

it('starts from a position, with Black to move', () => {
  const fen = '4k3/8/8/8/8/8/4P3/4K3 b - - 0 12';
  const pgn = write({ options: { preset: { fen } }, events: eventsOf(['Kd7', 'e4'], 23) });
  expect(pgn).toContain(`[SetUp "1"]\n[FEN "${fen}"]\n`);
  expect(pgn).toContain('\n\n12... Kd7 13. e4 *\n');
});

it.each([
  '4k3/8/8/8/8/8/4P3/R3K3 b Q -',
  ' 4k3/8/8/8/8/8/4P3/R3K3  b\tQ -\n0 1 ',
  '4k3/8/8/8/8/44/4P3/R111K3 b Q - 00 0',
])('writes the preset %j as six clean fields', (fen) => {
  const pgn = write({ options: { preset: { fen } }, events: eventsOf(['Kf7', 'O-O-O'], 1) });
  expect(pgn).toContain('[FEN "4k3/8/8/8/8/8/4P3/R3K3 b Q - 0 1"]');
  const loaded = new Chess();
  loaded.loadPgn(pgn, { strict: true });
  expect(loaded.history()).toEqual(['Kf7', 'O-O-O']);
});

it('wraps a long game so that chess.js reads the same moves', () => {
  const game = new Chess();
  for (let ply = 0; ply < 60 && !game.isGameOver(); ply += 1) {
    const moves = game.moves();
    game.move(moves[(ply * 7) % moves.length]);
  }
  const pgn = write({ events: eventsOf(game.history()) });
  const lengths = pgn.split('\n').map((line) => line.length);
  expect(Math.max(...lengths)).toBeGreaterThan(70);
  expect(Math.max(...lengths)).toBeLessThan(80);

  const loaded = new Chess();
  loaded.loadPgn(pgn, { strict: true });
  expect(loaded.history()).toEqual(game.history());
});

it('writes a kept name only for the seat that bears it', () => {
  const long = 'a'.repeat(50);
  const options = { tags: { White: long, Black: 'Magnus', Event: 'Club night' } };
  const pgn = write({ names: [long.slice(0, 40), 'Tom'], options });
  expect(pgn).toContain(`[White "${long}"]\n[Black "Tom"]`);
  expect(pgn).toMatch(/^\[Event "Club night"\]/);
});

describe('tags', () => {
  it.each([
    { Result: '1-0' },
    { 'Two words': 'x' },
    { Event: 'a\nb' },
    { Event: 'a'.repeat(256) },
    Object.fromEntries(Array.from({ length: 33 }, (_, index) => [`T${index}`, ''])),
  ])('are refused, case %#', (tags) => {
    expect(tagsSchema.safeParse(tags).success).toBe(false);
  });
});
