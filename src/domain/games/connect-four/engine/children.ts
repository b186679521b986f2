import { range } from '../../in-a-row/grid.js';
import { WIDTH } from '../board.js';
import { countBits, EVEN_ROWS, ODD_ROWS } from './bits.js';
import { learntValue } from './learnt-value.js';
import { CELL_COUNT, hasColumn, Position } from './position.js';

export const CENTRE_FIRST: readonly number[] = [3, 2, 4, 1, 5, 0, 6];

export const NO_COLUMN = -1;

/** From here on, making threats proves a result sooner than the move that is learnt to be best. */
const LEARNT_ORDER_DISCS = 14;
const FAVOURITE = 100_000;

/** Moves that make threats end games soonest, most of all in the rows that the mover will get. */
function promiseOf(child: Position): number {
  const { theirThreatsLow: low, theirThreatsHigh: high } = child;
  const goodRows = child.discs % 2 === 1 ? ODD_ROWS : EVEN_ROWS;
  return (
    2 * (countBits(low) + countBits(high)) + countBits(low & goodRows) + countBits(high & goodRows)
  );
}

/** The positions after the moves of one position, the most promising first. */
export class Children {
  count = 0;
  private readonly positions = range(WIDTH).map(() => new Position());
  /** A child's promise, and in the lowest three bits its column. */
  private readonly ranks = new Int32Array(WIDTH);

  fill(parent: Position, columns: number, favourite: number): void {
    const wasteful = parent.wastefulColumns();
    const isLearnt = parent.discs < LEARNT_ORDER_DISCS && (columns & (columns - 1)) !== 0;
    let count = 0;
    for (let index = 0; index < WIDTH; index += 1) {
      const column = CENTRE_FIRST[index] as number;
      if (!hasColumn(columns, column)) continue;
      const child = this.positions[column] as Position;
      child.becomeChild(parent, column);
      let promise = 0;
      if (isLearnt) promise -= learntValue(child);
      else if (!hasColumn(wasteful, column)) promise = promiseOf(child);
      if (column === favourite) promise = FAVOURITE;
      let place = count;
      for (; place > 0 && (this.ranks[place - 1] as number) >> 3 < promise; place -= 1) {
        this.ranks[place] = this.ranks[place - 1] as number;
      }
      this.ranks[place] = (promise << 3) | column;
      count += 1;
    }
    this.count = count;
  }

  at(index: number): Position {
    return this.positions[(this.ranks[index] as number) & 7] as Position;
  }
}

/** One list for each number of discs, which is all that a depth-first search needs. */
export const childrenByDiscs = (): Children[] => range(CELL_COUNT).map(() => new Children());
