// The geometry of games in which two seats race to fill a line.
import type { Seat } from '../../core/rules.js';

/** Cells by rows from the top left. */
export type Board = readonly (Seat | null)[];

export type Line = readonly number[];

export type Grid = Readonly<{
  cellCount: number;
  /** By cell, the winning lines that hold it. */
  linesThrough: readonly (readonly Line[])[];
}>;

const DIRECTIONS = [
  { down: 0, right: 1 },
  { down: 1, right: 0 },
  { down: 1, right: 1 },
  { down: 1, right: -1 },
] as const;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function gridOf(width: number, height: number, lineLength: number): Grid {
  const cells = range(width * height);
  const lines = cells.flatMap((first) =>
    DIRECTIONS.filter(({ down, right }) => {
      const lastRow = Math.floor(first / width) + down * (lineLength - 1);
      const lastColumn = (first % width) + right * (lineLength - 1);
      return lastRow < height && lastColumn >= 0 && lastColumn < width;
    }).map(({ down, right }) => range(lineLength).map((n) => first + n * (down * width + right))),
  );
  return {
    cellCount: cells.length,
    linesThrough: cells.map((cell) => lines.filter((line) => line.includes(cell))),
  };
}

export const opponentOf = (seat: Seat): Seat => 1 - seat;

/** The line that `seat` has with `cell`, or would have by taking it. */
export const lineWith = (grid: Grid, board: Board, seat: Seat, cell: number): Line | undefined =>
  grid.linesThrough[cell]?.find((line) =>
    line.every((other) => other === cell || board[other] === seat),
  );
