// A set of cells is two 32-bit halves, because BigInt allocates. Each byte is a row, from the
// bottom: `low` has rows 0 to 3, and `high` rows 4 and 5. A byte's eighth bit stays clear, so that
// no line wraps around the edge.

export const ROW_BITS = 8;
export const ALL_COLUMNS = 0x7f;
/** Column 0 in each row of a half. */
export const EVERY_ROW = 0x01010101;
export const BOARD_HIGH = 0x7f7f;
/** In either half. Players count rows from 1, so the bottom row is odd. */
export const ODD_ROWS = 0x007f007f;
export const EVEN_ROWS = 0x7f007f00;

/** The columns of a set that has at most one cell in each, as 7 bits. */
export const columnsOf = (low: number, high: number): number =>
  Math.imul(low | high, EVERY_ROW) >>> 24;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count += 1;
  return count;
}

/** The low half of a set after it is shifted down. */
export const lowAfterShift = (low: number, high: number, shift: number): number =>
  (low >>> shift) | (high << (32 - shift));

function hasClimbingFour(low: number, high: number, step: number): boolean {
  const pairsLow = low & lowAfterShift(low, high, step);
  const pairsHigh = high & (high >>> step);
  return (pairsLow & lowAfterShift(pairsLow, pairsHigh, 2 * step)) !== 0;
}

function hasLevelFour(half: number): boolean {
  const pairs = half & (half >>> 1);
  return (pairs & (pairs >>> 2)) !== 0;
}

export const hasFour = (low: number, high: number): boolean =>
  hasLevelFour(low) ||
  hasClimbingFour(low, high, ROW_BITS - 1) ||
  hasClimbingFour(low, high, ROW_BITS + 1) ||
  hasLevelFour(high) ||
  hasClimbingFour(low, high, ROW_BITS);

/** Each cell of a half, and all above it in that half. */
export function andAbove(half: number): number {
  const two = half | (half << ROW_BITS);
  return two | (two << (2 * ROW_BITS));
}
