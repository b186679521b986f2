import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { consoleAnyGame } from '../../src/cli/games/any-game/console.js';
import { viewLines } from '../../src/cli/games/any-game/view-lines.js';
import { defineGame } from '../../src/index.js';
import { expectOneLine, run } from '../support/process.js';
import { startTestServer } from '../support/server.js';

const square = z.object({ row: z.int(), column: z.int() });
const move = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['roll', 'no']) }),
  z.object({ type: z.literal('bid'), count: z.int(), face: z.int() }),
  z.object({ type: z.literal('step'), from: square, to: square }),
  z.object({ type: z.literal('play'), suit: z.enum(['Hearts']), cards: z.array(z.string()) }),
  z.object({
    type: z.literal('call'),
    isLoud: z.boolean().optional(),
    text: z.string().optional(),
  }),
]);
const consoleGame = consoleAnyGame({ moveSchema: z.toJSONSchema(move), rules: '' });
const offering = (legal) => ({ players: [], state: {}, you: { legal } });

describe('a move in words', () => {
  it.each([
    ['roll', { type: 'roll' }],
    ['bid 3 -4', { face: -4, count: 3, type: 'bid' }],
    ['step 1,2 3,4', { type: 'step', from: { row: 1, column: 2 }, to: { row: 3, column: 4 } }],
    ['play Hearts 10,K', { type: 'play', suit: 'Hearts', cards: ['10', 'K'] }],
    ['play Hearts []', { type: 'play', suit: 'Hearts', cards: [] }],
    ['call true 12', { type: 'call', isLoud: true, text: '12' }],
    ['call text="a b"', { type: 'call', text: 'a b' }],
  ])('is written as %s, and read back unlisted', (text, meant) => {
    expect(consoleGame.moveText(meant)).toBe(text);
    expect(consoleGame.readMove(text, offering([]))).toEqual(meant);
  });

  it.each([
    ['PLAY hearts 10  K', { type: 'play', suit: 'Hearts', cards: ['10', 'K'] }],
    ['bid face=2 5', { type: 'bid', count: 5, face: 2 }],
    ['{"type": "roll"}', { type: 'roll' }],
    ['2', { type: 'no' }],
    ...['bid 3', 'roll 1', 'jump', '0', '1', '3', '{'].map((line) => [line, null]),
  ])('reads %s as %j', (line, meant) => {
    expect(consoleGame.readMove(line, offering([{ type: 'bid' }, { type: 'no' }]))).toEqual(meant);
  });
});

it('shows how a mere kind of move is completed', () => {
  const game = offering([{ type: 'bid', least: 2 }]);
  expect(consoleGame.position(game)).toContain('1) bid COUNT FACE (least 2)');
  expect(consoleGame.reply('1', game)).toEqual(['Type it in full: bid COUNT FACE']);
});

it('takes a bare number as the value of a move that is one number, and not as its place', () => {
  const card = z.object({ type: z.literal('play'), card: z.int() });
  const cards = consoleAnyGame({ moveSchema: z.toJSONSchema(card), rules: '' });
  const game = offering([2, 3, 7].map((value) => ({ type: 'play', card: value })));
  expect(cards.position(game).at(-1)).toBe('play 2  play 3  play 7');
  expect([cards.readMove('3', game), cards.readMove('1', game)]).toEqual([
    { type: 'play', card: 3 },
    null,
  ]);
});

it('cuts a long list short, and finds moves in it by their own numbers', () => {
  const game = offering(
    Array.from({ length: 500 }, (_, count) => ({ type: 'bid', count, face: 1 })),
  );
  expect(consoleGame.position(game).at(-1)).toMatch(/^And 440 more/);
  expect(consoleGame.reply('/moves bid 499', game)).toEqual(['500) bid 499 1']);
});

it('draws arrays of arrays as grids, wherever they are in a view', () => {
  const view = { seas: [[['x', null]], [[10], [true]]], bid: { seat: 1, dice: [2, 3] }, out: [] };
  expect(viewLines(view).join('\n')).toBe(
    [
      'seas:',
      '  0:',
      '       0 1',
      '    0  x .',
      '  1:',
      '        0',
      '    0  10',
      '    1   #',
      'bid: seat 1, dice [2, 3]',
      'out: none',
    ].join('\n'),
  );
});

const CLEAR = '\u001B[2J';

const vote = defineGame({
  type: 'vote',
  title: 'Vote',
  description: 'Say no twice.',
  seats: { min: 2, max: 2 },
  schemas: {
    move,
    event: z.object({ type: z.literal('said') }),
    view: z.object({ noes: z.int(), note: z.string() }),
  },
  setup: () => ({ state: { noes: 0, note: CLEAR } }),
  result: ({ noes }) => (noes === 2 ? { scores: [1, 0] } : null),
  toAct: ({ noes }) => [noes],
  legalMoves: () => [{ type: 'no' }],
  refusal: (_state, { type }) =>
    type === 'no' ? null : { reason: 'yes', detail: `Only no.${CLEAR}` },
  apply: (state) => ({
    state: { ...state, noes: state.noes + 1 },
    events: state.noes === 0 ? [{ type: 'said' }] : [],
  }),
  describe: () => `Somebody objects${CLEAR}`,
});

it("plays a server's own game, with no control characters, and names the types it has", async () => {
  const { url } = await startTestServer({ games: [vote] });
  const args = ['--bot', 'easy', '--name', 'Ann', '--url', url];
  const [played, unknown] = await Promise.all([
    run(['play', 'vote', ...args], { input: 'bid 1 2\nno\n' }),
    run(['play', 'veto', ...args]),
  ]);
  expect(played).toMatchObject({ code: 0, stderr: '' });
  expect(played.stdout).toMatch(
    /^1\) no\n[^]*Only no\.[^]*Somebody objects[^]*Easy bot: no\n[^]*Ann wins\n/m,
  );
  expect(played.stdout).not.toContain('\u001B');
  expectOneLine(unknown, /no game "veto"\. It has: dice, .*, vote\./);
});
