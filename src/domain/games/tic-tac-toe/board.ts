import type { Variant } from '../in-a-row/course.js';
import { gridOf, range } from '../in-a-row/grid.js';
import { capitalised } from '../../core/text.js';
import { inWords } from '../in-a-row/verdict.js';
import { refuse, type Seat } from '../../core/rules.js';

export const SYMBOLS = ['X', 'O'] as const;
export type PlayerSymbol = (typeof SYMBOLS)[number];

export const symbolOf = (seat: Seat): PlayerSymbol => (seat === 0 ? 'X' : 'O');

export const CELLS: readonly number[] = range(9);

export const PLACES: readonly string[] = [
  ['top left', 'top middle', 'top right'],
  ['middle left', 'centre', 'middle right'],
  ['bottom left', 'bottom middle', 'bottom right'],
].flat();

/** By place, since people count from 1 and a move's `cell` from 0. */
export const cellsInWords = (...cells: number[]): string =>
  inWords(
    cells.map((cell) => PLACES[cell] as string),
    'cell',
  );

export const VARIANT: Variant = {
  grid: gridOf(3, 3, 3),
  winReason: 'three-in-a-row',
  cellFor: (board, cell) =>
    board[cell] === null
      ? cell
      : refuse('cell-taken', `${capitalised(cellsInWords(cell))} is taken. Choose a free one.`),
};
