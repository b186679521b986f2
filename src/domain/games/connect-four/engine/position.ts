import { range } from '../../in-a-row/grid.js';
import { COLUMNS, HEIGHT, WIDTH } from '../board.js';
import { ALL_COLUMNS, BOARD_HIGH, columnsOf, EVERY_ROW, lowAfterShift, ROW_BITS } from './bits.js';

export const CELL_COUNT = WIDTH * HEIGHT;

const SLOPES = [-1, 0, 1] as const;
const SLOPE_COUNT = SLOPES.length;

/** By bit and slope, the two halves of the row or diagonal through that cell. */
const RAYS = new Int32Array(HEIGHT * ROW_BITS * SLOPE_COUNT * 2);
for (const bit of range(HEIGHT * ROW_BITS)) {
  for (const [index, slope] of SLOPES.entries()) {
    for (const column of COLUMNS) {
      const row = Math.floor(bit / ROW_BITS) + slope * (column - (bit % ROW_BITS));
      if (row < 0 || row >= HEIGHT) continue;
      const at = (bit * SLOPE_COUNT + index) * 2 + (row >> 2);
      RAYS[at] = (RAYS[at] ?? 0) | (1 << ((row & 3) * ROW_BITS + column));
    }
  }
}

/** By the columns held along a ray, the columns that would complete four, in every row. */
const COMPLETIONS = Int32Array.from(range(ALL_COLUMNS + 1), (held) => {
  let columns = 0;
  for (const first of range(WIDTH - 3)) {
    const missing = (0b1111 << first) & ~held;
    if ((missing & (missing - 1)) === 0) columns |= missing;
  }
  return Math.imul(columns, EVERY_ROW);
});

/**
 * A board from the side of the player to move. A search reuses its positions and so allocates
 * nothing; every other caller leaves a position as it is.
 */
export class Position {
  discs = 0;
  /** The column of the disc that led here. */
  column = 0;
  ownLow = 0;
  ownHigh = 0;
  theirLow = 0;
  theirHigh = 0;
  /** Threats are the free cells that would complete four, whether or not they can be reached yet. */
  ownThreatsLow = 0;
  ownThreatsHigh = 0;
  theirThreatsLow = 0;
  theirThreatsHigh = 0;
  /** Where a disc would land in each column: above the board, if it is full. */
  nextLow = ALL_COLUMNS;
  nextHigh = 0;

  /** From rows, top first, of seats. */
  static of(rows: readonly (readonly (number | null)[])[]): Position {
    const position = new Position();
    const seat = rows.flat().filter((owner) => owner !== null).length % 2;
    for (const row of rows.toReversed()) {
      for (const [column, owner] of row.entries()) {
        if (owner === null) continue;
        // A disc goes to the side to move, which need not be its owner.
        if (owner !== seat) position.swapSides();
        position.becomeChild(position, column);
        if (owner === seat) position.swapSides();
      }
    }
    return position;
  }

  private swapSides(): void {
    [this.ownLow, this.theirLow] = [this.theirLow, this.ownLow];
    [this.ownHigh, this.theirHigh] = [this.theirHigh, this.ownHigh];
    [this.ownThreatsLow, this.theirThreatsLow] = [this.theirThreatsLow, this.ownThreatsLow];
    [this.ownThreatsHigh, this.theirThreatsHigh] = [this.theirThreatsHigh, this.ownThreatsHigh];
  }

  after(column: number): Position {
    const child = new Position();
    child.becomeChild(this, column);
    return child;
  }

  becomeChild(parent: Position, column: number): void {
    const discLow = parent.nextLow & (EVERY_ROW << column);
    const discHigh = parent.nextHigh & (EVERY_ROW << column);
    const moverLow = parent.ownLow | discLow;
    const moverHigh = parent.ownHigh | discHigh;
    const aboveLow = discLow << ROW_BITS;
    const aboveHigh = (discHigh << ROW_BITS) | (discLow >>> 24);

    // Only lines through the new disc can have become threats. First the one straight up.
    let threatsLow = parent.ownThreatsLow | (aboveLow & (moverLow << 16) & (moverLow << 24));
    let threatsHigh = parent.ownThreatsHigh | (aboveHigh & (moverLow >>> 16) & (moverLow >>> 8));
    const bit = discLow === 0 ? 63 - Math.clz32(discHigh) : 31 - Math.clz32(discLow);
    for (let slope = 0; slope < SLOPE_COUNT; slope += 1) {
      const rayLow = RAYS[(bit * SLOPE_COUNT + slope) * 2] ?? 0;
      const rayHigh = RAYS[(bit * SLOPE_COUNT + slope) * 2 + 1] ?? 0;
      const completions = COMPLETIONS[columnsOf(moverLow & rayLow, moverHigh & rayHigh)] ?? 0;
      threatsLow |= completions & rayLow;
      threatsHigh |= completions & rayHigh;
    }

    this.discs = parent.discs + 1;
    this.column = column;
    this.ownLow = parent.theirLow;
    this.ownHigh = parent.theirHigh;
    this.theirLow = moverLow;
    this.theirHigh = moverHigh;
    this.ownThreatsLow = parent.theirThreatsLow & ~discLow;
    this.ownThreatsHigh = parent.theirThreatsHigh & ~discHigh;
    this.theirThreatsLow = threatsLow & ~(moverLow | this.ownLow);
    this.theirThreatsHigh = threatsHigh & ~(moverHigh | this.ownHigh) & BOARD_HIGH;
    this.nextLow = parent.nextLow ^ discLow ^ aboveLow;
    this.nextHigh = parent.nextHigh ^ discHigh ^ aboveHigh;
  }

  /** This and the other sets of columns are 7 bits. */
  openColumns(): number {
    return columnsOf(this.nextLow, this.nextHigh & BOARD_HIGH);
  }

  winningColumns(): number {
    return columnsOf(this.nextLow & this.ownThreatsLow, this.nextHigh & this.ownThreatsHigh);
  }

  /** Where the opponent would win, if it were their turn. */
  threatenedColumns(): number {
    return columnsOf(this.nextLow & this.theirThreatsLow, this.nextHigh & this.theirThreatsHigh);
  }

  /** Where a disc would let the opponent win on top of it. */
  poisonedColumns(): number {
    return this.columnsUnder(this.theirThreatsLow, this.theirThreatsHigh);
  }

  /** Where a disc would let the opponent block a threat on top of it. */
  wastefulColumns(): number {
    return this.columnsUnder(this.ownThreatsLow, this.ownThreatsHigh);
  }

  /** After which the opponent cannot win at once. */
  safeColumns(): number {
    const threatened = this.threatenedColumns();
    if ((threatened & (threatened - 1)) !== 0) return 0;
    return (threatened || this.openColumns()) & ~this.poisonedColumns();
  }

  /** The wins, else the safe moves. Where all is lost, a block at least tests the opponent. */
  sensibleColumns(): number {
    return (
      this.winningColumns() || this.safeColumns() || this.threatenedColumns() || this.openColumns()
    );
  }

  private columnsUnder(low: number, high: number): number {
    return columnsOf(
      this.nextLow & lowAfterShift(low, high, ROW_BITS),
      this.nextHigh & (high >>> ROW_BITS),
    );
  }
}

export const hasColumn = (columns: number, column: number): boolean =>
  ((columns >>> column) & 1) === 1;

export const listColumns = (columns: number): number[] =>
  COLUMNS.filter((column) => hasColumn(columns, column));
