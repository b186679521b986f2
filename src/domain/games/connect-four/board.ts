import type { Variant } from '../in-a-row/course.js';
import { gridOf, range } from '../in-a-row/grid.js';
import { capitalised } from '../../core/text.js';
import { inWords } from '../in-a-row/verdict.js';
import { refuse } from '../../core/rules.js';

export const WIDTH = 7;
export const HEIGHT = 6;

export const COLUMNS: readonly number[] = range(WIDTH);

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'];

/** By ordinals, which count from 1 as people do, and cannot be taken for a move's `column`. */
export const columnsInWords = (...columns: number[]): string =>
  inWords(
    columns.map((column) => ORDINALS[column] as string),
    'column',
  );

/** Rows count from the top. */
export type Place = Readonly<{ row: number; column: number }>;

export const placeOf = (cell: number): Place => ({
  row: Math.floor(cell / WIDTH),
  column: cell % WIDTH,
});

export const VARIANT: Variant = {
  grid: gridOf(WIDTH, HEIGHT, 4),
  winReason: 'four-in-a-row',
  cellFor(board, column) {
    for (let cell = (HEIGHT - 1) * WIDTH + column; cell >= 0; cell -= WIDTH) {
      if (board[cell] === null) return cell;
    }
    return refuse('column-full', `${capitalised(columnsInWords(column))} is full. Choose another.`);
  },
};
