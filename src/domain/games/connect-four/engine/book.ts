// The first player's winning lines, as far as the solver needs them.
import { COLUMNS, WIDTH } from '../board.js';
import lines from '../tables/book.json' with { type: 'json' };
import { columnCode } from './patterns.js';
import { Position } from './position.js';

export const keyOf = (position: Position): string =>
  String.fromCharCode(...COLUMNS.map((column) => columnCode(position, column)));

export const mirrored = (columns: readonly number[]): number[] =>
  columns.map((column) => WIDTH - 1 - column);

export const positionAfter = (columns: readonly number[]): Position =>
  columns.reduce((position, column) => position.after(column), new Position());

/** A line has a digit for each drop, and its last one is the move that wins. */
const WINNING_COLUMNS: ReadonlyMap<string, number | undefined> = new Map(
  lines
    .map((line: string) => Array.from(line, Number))
    .flatMap((columns) => [mirrored(columns), columns])
    .map((columns) => [keyOf(positionAfter(columns.slice(0, -1))), columns.at(-1)]),
);

export const bookColumn = (position: Position): number | undefined =>
  WINNING_COLUMNS.get(keyOf(position));
