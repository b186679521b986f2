// Small parts of the board, whose contents have learnt weights: an n-tuple network.
import { range } from '../../in-a-row/grid.js';
import { COLUMNS, WIDTH } from '../board.js';
import { andAbove, countBits, EVEN_ROWS, EVERY_ROW, ODD_ROWS, ROW_BITS } from './bits.js';
import type { Position } from './position.js';

/** Cells above each other, from `row` up. */
type Slice = Readonly<{ column: number; row: number; height: number }>;
type Shape = readonly Slice[];

const MOST_SLICES = 4;
/** A slice has a bit for each cell and one more, and a shape's slices have 12 together. */
const CONTENTS_PER_SHAPE = 2 ** 12;
const COLUMN_CODES = 2 ** 7;

const shapesOf = (
  size: Readonly<{ width: number; height: number; slope: number }>,
  columnCount: number,
  rowCount: number,
): Shape[] =>
  range(columnCount).flatMap((left) =>
    range(rowCount).map((bottom) =>
      range(size.width).map((step) => ({
        column: left + step,
        row: bottom + step * size.slope,
        height: size.height,
      })),
    ),
  );

/** Each is also used as its mirror image, with the same weights. */
const SHAPES: readonly Shape[] = [
  ...shapesOf({ width: 4, height: 2, slope: 0 }, 2, 5),
  ...shapesOf({ width: 4, height: 2, slope: 1 }, 4, 2),
  ...shapesOf({ width: 3, height: 3, slope: 0 }, 3, 4),
  ...shapesOf({ width: 2, height: 5, slope: 0 }, 3, 2),
];

const SHAPE_PATTERNS = 2 * SHAPES.length;
/** The last is the threats of the whole board, which no shape can see. */
export const PATTERN_COUNT: number = SHAPE_PATTERNS + 1;
const WEIGHTS_PER_SIDE = (SHAPES.length + 1) * CONTENTS_PER_SHAPE;
export const WEIGHT_COUNT: number = 2 * WEIGHTS_PER_SIDE;

/** 0 for a slice that no disc can reach yet. Else its discs, under a bit that marks their top. */
function contentsOf({ row, height }: Slice, columnCode: number): number {
  const discs = Math.min(31 - Math.clz32(columnCode) - row, height);
  return discs < 0 ? 0 : (1 << discs) | ((columnCode >> row) & ((1 << discs) - 1));
}

/** By pattern and slice: its column, and what each code of that column adds to the weight's index. */
const SLICE_COLUMNS = new Uint8Array(SHAPE_PATTERNS * MOST_SLICES);
const SLICE_OFFSETS = new Uint16Array(SLICE_COLUMNS.length * COLUMN_CODES);
for (const pattern of range(SHAPE_PATTERNS)) {
  for (const [index, slice] of (SHAPES[pattern >> 1] as Shape).entries()) {
    const at = pattern * MOST_SLICES + index;
    SLICE_COLUMNS[at] = pattern % 2 === 0 ? slice.column : WIDTH - 1 - slice.column;
    for (const code of range(COLUMN_CODES))
      SLICE_OFFSETS[at * COLUMN_CODES + code] =
        contentsOf(slice, code) << (index * (slice.height + 1));
  }
}

/** The lowest bits of a half's four bytes, side by side. */
const gather = (half: number): number => Math.imul(half & EVERY_ROW, 0x01020408) >>> 24;

/** A column in 7 bits, from the bottom: the mover's discs, and the cell above all discs. */
export const columnCode = (
  { ownLow, ownHigh, nextLow, nextHigh }: Position,
  column: number,
): number => gather((ownLow | nextLow) >>> column) | (gather((ownHigh | nextHigh) >>> column) << 4);

const codes = Int32Array.from(COLUMNS);

const offsetAt = (at: number): number =>
  SLICE_OFFSETS[at * COLUMN_CODES + (codes[SLICE_COLUMNS[at] as number] as number)] as number;

/** In 4 bits: how many of some cells are in odd rows and in even ones, up to 3 each. */
const byParity = (low: number, high: number): number =>
  (Math.min(3, countBits(low & ODD_ROWS) + countBits(high & ODD_ROWS)) << 2) |
  Math.min(3, countBits(low & EVEN_ROWS) + countBits(high & EVEN_ROWS));

/** Each column's lowest threat, by whose it is and by its row, since that decides a full board. */
function threatPattern(position: Position): number {
  const { ownThreatsLow, ownThreatsHigh, nextLow, nextHigh } = position;
  // A threat that is next to be filled will simply be blocked.
  const theirLow = position.theirThreatsLow & ~nextLow;
  const theirHigh = position.theirThreatsHigh & ~nextHigh;
  const coveredLow = andAbove(ownThreatsLow | theirLow);
  const freeLow = ~(coveredLow << ROW_BITS);
  const freeHigh = ~(
    Math.imul(coveredLow >>> 24, EVERY_ROW) |
    ((ownThreatsHigh | theirHigh) << ROW_BITS)
  );
  return (
    (byParity(ownThreatsLow & freeLow, ownThreatsHigh & freeHigh) << 8) |
    (byParity(theirLow & freeLow, theirHigh & freeHigh) << 4) |
    byParity(ownThreatsLow & theirLow & freeLow, ownThreatsHigh & theirHigh & freeHigh)
  );
}

/** Writes the index of each pattern's weight into `indices`. */
export function findPatterns(position: Position, indices: Int32Array): void {
  for (let column = 0; column < WIDTH; column += 1) codes[column] = columnCode(position, column);
  const side = (position.discs & 1) * WEIGHTS_PER_SIDE;
  for (let pattern = 0; pattern < SHAPE_PATTERNS; pattern += 1) {
    const at = pattern * MOST_SLICES;
    const contents = offsetAt(at) + offsetAt(at + 1) + offsetAt(at + 2) + offsetAt(at + 3);
    indices[pattern] = side + (pattern >> 1) * CONTENTS_PER_SHAPE + contents;
  }
  indices[SHAPE_PATTERNS] = side + SHAPES.length * CONTENTS_PER_SHAPE + threatPattern(position);
}

/** The weights are whole numbers, and their sum ÷ this is the inverse tanh of the expected result. */
export const WEIGHT_SCALE = 64;
