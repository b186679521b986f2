// Othello: a game with no chance and no secrets.
import { defineGame, z } from 'parlour';

const BLACK = 0;
const WHITE = 1;
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];
const SQUARES = LINES.flatMap((row) => LINES.map((column) => ({ row, column })));
const CORNERS = SQUARES.filter(({ row, column }) => row % 7 === 0 && column % 7 === 0);
const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })))
  .filter(({ down, right }) => down !== 0 || right !== 0);

const other = (seat) => 1 - seat;
const isOnBoard = (row, column) => row >= 0 && row < 8 && column >= 0 && column < 8;

/** How many discs in one direction a disc of `seat` on the square would turn over. */
function outflanked(board, seat, square, { down, right }) {
  let row = square.row + down;
  let column = square.column + right;
  for (let count = 0; isOnBoard(row, column) && board[row][column] !== null; count += 1) {
    if (board[row][column] === seat) return count;
    row += down;
    column += right;
  }
  return 0;
}

const canPlace = (board, seat, square) =>
  board[square.row][square.column] === null &&
  DIRECTIONS.some((direction) => outflanked(board, seat, square, direction) > 0);

const openSquares = (board, seat) => SQUARES.filter((square) => canPlace(board, seat, square));
const canMove = (board, seat) => SQUARES.some((square) => canPlace(board, seat, square));

const discsOn = (squares, board, seat) =>
  squares.filter(({ row, column }) => board[row][column] === seat).length;

function startingBoard() {
  const board = LINES.map(() => LINES.map(() => null));
  board[3][4] = board[4][3] = BLACK;
  board[3][3] = board[4][4] = WHITE;
  return board;
}

const line = z.int().min(0).max(7);
const colour = z.literal([BLACK, WHITE]);

export const othello = defineGame({
  type: 'othello',
  title: 'Othello',
  description:
    'Place a disc so that it traps a line of the other colour, which turns over. Who cannot, passes. When neither can, most discs win.',
  seats: { min: 2, max: 2 },
  hasPerfectInformation: true,
  module: import.meta.url,
  board: new URL('./othello-board.mjs', import.meta.url),
  schemas: {
    move: z.strictObject({ type: z.literal('place'), row: line, column: line }),
    event: z.discriminatedUnion('type', [
      z.object({
        type: z.literal('placed'),
        seat: colour,
        row: line,
        column: line,
        flips: z.int(),
      }),
      z.object({ type: z.literal('passed'), seat: colour }),
    ]),
    view: z.object({
      board: z.array(z.array(colour.nullable())).describe('Rows from the top. Seat 0 is black.'),
      turn: colour.nullable().describe('Null once neither seat can move.'),
      last: z.object({ row: line, column: line }).nullable(),
    }),
  },

  setup: () => ({ state: { board: startingBoard(), turn: BLACK, last: null } }),

  result: ({ board, turn }) =>
    turn === null ? { scores: [BLACK, WHITE].map((seat) => discsOn(SQUARES, board, seat)) } : null,

  toAct: ({ turn }) => [turn],

  legalMoves: ({ board }, seat) =>
    openSquares(board, seat).map(({ row, column }) => ({ type: 'place', row, column })),

  apply(state, { row, column }, { seat }) {
    const last = { row, column };
    const board = state.board.map((discs) => [...discs]);
    board[row][column] = seat;
    let flips = 0;
    for (const direction of DIRECTIONS) {
      const count = outflanked(board, seat, last, direction);
      for (let step = 1; step <= count; step += 1)
        board[row + step * direction.down][column + step * direction.right] = seat;
      flips += count;
    }

    const turn = [other(seat), seat].find((next) => canMove(board, next)) ?? null;
    const events = [{ type: 'placed', seat, row, column, flips }];
    if (turn === seat) events.push({ type: 'passed', seat: other(seat) });
    return { state: { board, turn, last }, events };
  },

  // Corners never turn over, and a player with few moves soon has to give one away.
  evaluate({ board }, seat) {
    const strength = (side) => 8 * discsOn(CORNERS, board, side) + openSquares(board, side).length;
    return Math.tanh((strength(seat) - strength(other(seat))) / 20);
  },

  describe: (event, names) =>
    event.type === 'passed'
      ? `${names[event.seat]} has no move, and passes`
      : `${names[event.seat]} plays ${'abcdefgh'[event.column]}${event.row + 1} and turns ${event.flips} over`,
});
