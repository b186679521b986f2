// Games of one's own without a board, each with another shape of view and move.
import { z } from 'zod';
import { defineGame } from '../../src/domain/core/define-game.js';

const LINES = [0, 1, 2, 3, 4, 5];
const line = z.int().min(0).max(5);
const gridOf = (cellAt) => LINES.map((row) => LINES.map((column) => cellAt(row, column)));
const sea = z.array(z.array(z.enum(['ship', 'hit', 'miss']).nullable()));
const anyEvent = z.object({ type: z.string() });

/** Two grids. Seat 0's ship lies from a1 to c1, and seat 1's from a2 to c2. */
export const battleship = defineGame({
  type: 'battleship',
  title: 'Battleship',
  description: 'Sink the other ship.',
  seats: { min: 2, max: 2 },
  schemas: {
    move: z.strictObject({ type: z.literal('fire'), x: line, y: line }),
    event: anyEvent,
    view: z.object({ fleet: sea, shots: sea, turn: z.int() }),
  },
  setup: () => ({
    state: {
      seas: [0, 1].map((seat) => gridOf((y, x) => (y === seat && x < 3 ? 'ship' : null))),
      turn: 0,
    },
  }),
  result({ seas }) {
    const scores = seas.map((own) => Number(own.flat().includes('ship')));
    return scores.includes(0) ? { scores } : null;
  },
  toAct: ({ turn }) => [turn],
  legalMoves: ({ seas }, seat) =>
    gridOf((y, x) => ({ type: 'fire', x, y }))
      .flat()
      .filter(({ x, y }) => [null, 'ship'].includes(seas[1 - seat][y][x])),
  apply({ seas }, { x, y }, { seat }) {
    const other = seas[1 - seat];
    const type = other[y][x] === 'ship' ? 'hit' : 'miss';
    const struck = other.with(y, other[y].with(x, type));
    return { state: { seas: seas.with(1 - seat, struck), turn: 1 - seat }, events: [{ type }] };
  },
  view({ seas, turn }, viewer) {
    const hidden = (seat) =>
      gridOf((y, x) => (seas[seat][y][x] === 'ship' ? null : seas[seat][y][x]));
    return { fleet: seas[viewer] ?? hidden(0), shots: hidden(viewer === 1 ? 0 : 1), turn };
  },
  viewEvent: (event) => event,
});

const square = z.strictObject({ row: line, col: line });

/** Pieces go from one cell to another, and a note, of which one alone is listed, can say anything. */
export const race = defineGame({
  type: 'race',
  title: 'Race',
  description: 'Step your pieces down, or leave a note.',
  seats: { min: 1, max: 1 },
  schemas: {
    move: z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('step'), from: square, to: square }),
      z.strictObject({
        type: z.literal('note'),
        text: z.string().min(1).max(40),
        isLoud: z.boolean().optional(),
        lucky: z.array(z.int()).optional(),
      }),
    ]),
    event: anyEvent,
    view: z.object({ board: z.array(z.array(z.string())), note: z.string() }),
  },
  setup: () => ({
    state: { board: gridOf((row, col) => (row === 0 && col < 2 ? 'P' : '')), note: '' },
  }),
  result: ({ board }) => (board[5].includes('P') ? { scores: [1] } : null),
  toAct: () => [0],
  legalMoves: ({ board }) => [
    ...gridOf((row, col) => ({ type: 'step', from: { row, col }, to: { row: row + 1, col } }))
      .flat()
      .filter(({ from }) => board[from.row][from.col] === 'P'),
    { type: 'note', text: 'Hello' },
  ],
  refusal: ({ board }, { type, from, to }) =>
    type === 'note' || (board[from.row][from.col] === 'P' && to.row === from.row + 1)
      ? null
      : { reason: 'too-far', detail: 'A piece steps one row down.' },
  apply(state, { type, from, to, ...note }) {
    if (type === 'note') return { state: { ...state, note: JSON.stringify(note) } };
    const board = structuredClone(state.board);
    [board[from.row][from.col], board[to.row][to.col]] = ['', 'P'];
    return { state: { ...state, board } };
  },
});
