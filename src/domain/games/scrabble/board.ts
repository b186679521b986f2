import { tilesOf } from './tiles.js';

export const SIZE = 15;
/** The row and the column of the centre square. */
export const CENTRE = 7;
export const EMPTY = '.';

/** A string for each row: `.` is empty, and a lower-case letter is a blank. */
export type Board = readonly string[];
export type Square = Readonly<{ row: number; column: number }>;

export const DIRECTIONS = ['across', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const EMPTY_BOARD: Board = Array.from({ length: SIZE }, () => EMPTY.repeat(SIZE));

const mirrored = <Item>(half: readonly Item[]): Item[] => [...half, ...half.toReversed().slice(1)];

/** Laid out as a board: `d` and `t` double and triple a letter, `D` and `T` a word. */
export const PREMIUMS: readonly string[] = mirrored([
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
]).map((half) => mirrored(Array.from(half)).join(''));

const LETTER_FACTORS: Readonly<Record<string, number>> = { d: 2, t: 3 };
const WORD_FACTORS: Readonly<Record<string, number>> = { D: 2, T: 3 };

/** `EMPTY` off the board too. */
export const letterAt = (board: Board, { row, column }: Square): string =>
  board[row]?.[column] ?? EMPTY;

export const letterFactor = (square: Square): number =>
  LETTER_FACTORS[letterAt(PREMIUMS, square)] ?? 1;

export const wordFactor = (square: Square): number => WORD_FACTORS[letterAt(PREMIUMS, square)] ?? 1;

export const isTaken = (board: Board, square: Square): boolean => letterAt(board, square) !== EMPTY;

export const isOnBoard = ({ row, column }: Square): boolean =>
  row >= 0 && row < SIZE && column >= 0 && column < SIZE;

export const stepped = ({ row, column }: Square, direction: Direction, steps: number): Square =>
  direction === 'across' ? { row, column: column + steps } : { row: row + steps, column };

export const crossing = (direction: Direction): Direction =>
  direction === 'across' ? 'down' : 'across';

export const tilesOn = (board: Board): string => tilesOf(board.join(''));

export const withLetter = (board: Board, { row, column }: Square, letter: string): Board =>
  board.map((line, index) =>
    index === row ? line.slice(0, column) + letter + line.slice(column + 1) : line,
  );

const columnName = (column: number): string => String.fromCodePoint(0x41 + column);

/** As the board's edges label it, from `A1` to `O15`. */
export const squareName = ({ row, column }: Square): string => `${columnName(column)}${row + 1}`;

/** Where a word lies, for people: "across from D8". */
export const placeInWords = (start: Square, direction: Direction): string =>
  `${direction} from ${squareName(start)}`;

/** As game records write where a word starts: `8D` runs across, and `D8` down. */
export const coordinatesOf = (start: Square, direction: Direction): string =>
  direction === 'across' ? `${start.row + 1}${columnName(start.column)}` : squareName(start);
