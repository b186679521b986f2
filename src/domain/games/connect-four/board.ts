import type { Variant } from '../in-a-row/course.js';
import { gridOf, range } from '../in-a-row/grid.js';
import { refuse } from '../../core/rules.js';

export const WIDTH = 7;
export const HEIGHT = 6;

export const COLUMNS: readonly number[] = range(WIDTH);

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
    return refuse('column-full', `Column ${column} is full. Choose another.`);
  },
};
