// The board's geometry, and how tiles that lie on it are written as a move.
import type { GameOf, Move } from '../board.js';

export type State = GameOf<'scrabble'>['state'];
export type Play = Extract<Move, { word: string }>;
export type Direction = Play['direction'];
export type Square = Readonly<{ row: number; column: number }>;

/** `id` tells a rack's equal letters apart. */
export type Tile = Readonly<{ id: number; letter: string }>;

/** A tile that is on the board but not yet played. As in the state, a blank's letter is lower case. */
export type Laid = Square & Tile;

export const BLANK = '?';
export const EMPTY = '.';

export const isBlank = (letter: string): boolean => !/[A-Z]/.test(letter);

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const squareName = ({ row, column }: Square): string =>
  `${String.fromCharCode(65 + column)}${row + 1}`;

export const squareNamed = (name: string): Square => ({
  row: Number(name.slice(1)) - 1,
  column: name.charCodeAt(0) - 65,
});

export const isSame = (one: Square, other: Square): boolean =>
  one.row === other.row && one.column === other.column;

export const stepped = ({ row, column }: Square, direction: Direction, steps = 1): Square =>
  direction === 'across' ? { row, column: column + steps } : { row: row + steps, column };

/** Undefined off the board. */
export const markAt = (rows: readonly string[], { row, column }: Square): string | undefined =>
  rows[row]?.[column];

export const isTaken = (rows: readonly string[], square: Square): boolean =>
  (markAt(rows, square) ?? EMPTY) !== EMPTY;

export const withLaid = (board: readonly string[], laid: readonly Laid[]): string[] =>
  board.map((line, row) =>
    Array.from(
      line,
      (mark, column) => laid.find((tile) => isSame(tile, { row, column }))?.letter ?? mark,
    ).join(''),
  );

function runThrough(rows: readonly string[], square: Square, direction: Direction): Square[] {
  let next = square;
  while (isTaken(rows, stepped(next, direction, -1))) next = stepped(next, direction, -1);
  const run: Square[] = [];
  for (; isTaken(rows, next); next = stepped(next, direction)) run.push(next);
  return run;
}

/** Null where no move can describe the tiles: there are none, or they are not in one run. */
export function playOf(board: readonly string[], laid: readonly Laid[]): Play | null {
  const [first] = laid;
  if (first === undefined) return null;
  const rows = withLaid(board, laid);
  const [longest] = (['across', 'down'] as const)
    .map((direction) => ({ direction, run: runThrough(rows, first, direction) }))
    .filter(({ run }) => laid.every((tile) => run.some((square) => isSame(square, tile))))
    .toSorted((one, other) => other.run.length - one.run.length);
  if (longest === undefined) return null;

  const { direction, run } = longest;
  const { row, column } = run[0] ?? first;
  const word = run.map((square) => markAt(rows, square)).join('');
  const blanks = run.flatMap((square, place) =>
    laid.some((tile) => isSame(tile, square) && isBlank(tile.letter)) ? [place] : [],
  );
  return { type: 'play', row, column, direction, word: word.toUpperCase(), blanks };
}
