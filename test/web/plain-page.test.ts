import { expect, it } from 'vitest';
import { effectScope, ref } from 'vue';
import { z } from 'zod';
import { filled } from '../../src/web/games/plain/move-forms.js';
import { kindsOf } from '../../src/web/games/plain/move-kinds.js';
import { usePlainTurn } from '../../src/web/games/plain/use-plain-turn.js';
import { isGrid, partsOf } from '../../src/web/games/plain/view-parts.js';
import { moveText } from '../../src/web/games/plain/words.js';

const upTo = (max, min = 0) => z.int().min(min).max(max);
const blank = (rows, columns) => Array.from({ length: rows }, () => Array(columns).fill(null));

const kindsFor = (fields) =>
  kindsOf(z.toJSONSchema(z.strictObject({ type: z.literal('go'), ...fields }), { io: 'input' }));

const gameOf = (state, legal = []) => ({
  state,
  players: [{ name: 'Ann' }, { name: 'Bea' }],
  toAct: [0],
  you: { seat: 0, legal: legal.map((fields) => ({ type: 'go', ...fields })) },
});

function turnOf(fields, state, legal) {
  const game = gameOf(state, legal);
  const sent = [];
  const controls = { play: async ({ type: _type, ...move }) => sent.push(move) > 0 };
  const grids = ref(partsOf(game, true).filter(isGrid));
  const table = { game, controls, kinds: kindsFor(fields) };
  return { sent, ...effectScope().run(() => usePlainTurn(table, grids)) };
}

const C2 = { row: 1, column: 2 };
const pair = z.tuple([upTo(2), upTo(2)]);

it.each(
  [
    [
      { row: upTo(2), col: upTo(2) },
      { row: 1, col: 2 },
    ],
    [
      { x: upTo(2), y: upTo(2) },
      { x: 2, y: 1 },
    ],
    [
      { row: upTo(3, 1), column: upTo(3, 1) },
      { row: 2, column: 3 },
    ],
    [{ cell: upTo(8) }, { cell: 5 }],
    [{ index: upTo(8) }, { index: 5 }],
    [{ at: pair }, { at: [1, 2] }],
    [{ column: upTo(2) }, { column: 2 }],
  ].map(([fields, move]) => [move, fields]),
)('sends %j for a press on c2', (move, fields) => {
  // Listed whole, and as a mere kind of move.
  for (const legal of [move, {}]) {
    const turn = turnOf(fields, { board: Array(9).fill(null) }, [legal]);
    expect(turn.marks.value.playable).toHaveLength(legal === move ? 1 : 0);
    expect(turn.choices.value).toEqual({ buttons: [], forms: [] });
    turn.press(C2);
    expect(turn.sent).toEqual([move]);
  }
});

it("takes no card's index for a cell", () => {
  const turn = turnOf({ index: upTo(4) }, { board: blank(3, 3) }, [{ index: 0 }, { index: 1 }]);
  expect(turn.target.value).toBeUndefined();
  expect(turn.choices.value.buttons).toHaveLength(2);
});

it('asks which move is meant where several have the pressed cell', () => {
  const legal = ['X', 'O'].map((mark) => ({ cell: 5, mark }));
  const turn = turnOf({ cell: upTo(8), mark: z.enum(['X', 'O']) }, { board: blank(3, 3) }, legal);
  turn.press(C2);
  expect([turn.sent, turn.choices.value.buttons]).toMatchObject([[], legal]);
});

it('fills a form with the pressed cell where a move needs more', () => {
  const turn = turnOf({ cell: upTo(8), word: z.string() }, { board: blank(3, 3) }, [{}]);
  turn.press(C2);
  expect([turn.sent, turn.given.value]).toEqual([[], { type: 'go', cell: 5 }]);
});

it('finds the grid whose cells the moves name', () => {
  const legal = [1, 2, 3].map((cell) => ({ cell }));
  const struck = [
    ['miss', null],
    [null, null],
  ];
  const targetIn = (state) => turnOf({ cell: upTo(3) }, state, legal).target.value.label;
  expect(targetIn({ left: blank(2, 2), right: struck })).toBe('Right');
  expect(targetIn({ seas: [struck, struck] })).toBe('Seas: Bea');
});

it('shows a view without brackets, and names seats only where a key says so', () => {
  const parts = partsOf(
    gameOf({
      hand: [3, 5],
      scores: [3, 5],
      players: [{ sea: blank(2, 3) }, { sea: ['..', '..'] }],
      board: ['x.', '.o'],
      last: C2,
      turn: 1,
    }),
    true,
  );
  const inWords = ({ rows, width, items }) =>
    rows ? `${rows.length}×${width}` : items.map(({ name = '', text }) => name + text).join();
  expect(Object.fromEntries(parts.map((part) => [part.label, inWords(part)]))).toEqual({
    Hand: '3,5',
    Scores: 'Ann3,Bea5',
    'Players: Ann: sea': '2×3',
    'Players: Bea: sea': '..,..',
    Board: '2×2',
    Last: 'c2',
    Turn: '1',
  });
});

it('makes a move of a filled form', () => {
  const [kind] = kindsFor({
    suit: z.enum(['hearts', 'spades']),
    stake: z.object({ chips: upTo(9), isBlind: z.boolean() }),
    note: z.string().optional(),
    partner: z.int().nullable(),
    words: z.array(z.string()),
    more: z.record(z.string(), z.int()),
  });
  const draft = { 'stake.chips': '4', words: 'a b, c', more: '{"a": 1}' };
  expect(filled({ kind }, draft).move()).toEqual({
    type: 'go',
    suit: 'hearts',
    stake: { chips: 4, isBlind: false },
    partner: null,
    words: ['a b', 'c'],
    more: { a: 1 },
  });
  expect(filled({ kind }, { ...draft, more: '{' }).move).toThrow('More must be JSON.');
});

it('names the cells of a move', () => {
  const kinds = kindsFor({ from: pair, to: pair, crown: z.boolean() });
  const move = { type: 'go', from: [0, 0], to: [1, 2], crown: true };
  expect(moveText(move, kinds)).toBe('Go a1 to c2: crown yes');
});
