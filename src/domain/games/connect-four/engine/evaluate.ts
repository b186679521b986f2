// A guess at who stands better, by the rules of thumb that a casual player knows.
import { range } from '../../in-a-row/grid.js';
import { HEIGHT, VARIANT, WIDTH } from '../board.js';
import {
  ALL_COLUMNS,
  andAbove,
  countBits,
  EVEN_ROWS,
  EVERY_ROW,
  ODD_ROWS,
  ROW_BITS,
} from './bits.js';
import { listColumns, type Position } from './position.js';

/** In the unit of one line through a disc. */
const THREAT = 5;
const DECISIVE_THREAT = { first: 24, second: 14 } as const;

const linesThrough = (row: number, column: number): number =>
  VARIANT.grid.linesThrough[row * WIDTH + column]?.length ?? 0;

/** By row and the columns held in it, the number of lines through those discs. */
const ROW_WORTH = Int32Array.from(
  range(HEIGHT).flatMap((row) =>
    range(ALL_COLUMNS + 1).map((held) =>
      listColumns(held).reduce((sum, column) => sum + linesThrough(row, column), 0),
    ),
  ),
);

function discsWorth(low: number, high: number): number {
  let worth = 0;
  for (let row = 0; row < HEIGHT; row += 1) {
    const held = ((row < 4 ? low : high) >>> ((row & 3) * ROW_BITS)) & ALL_COLUMNS;
    worth += ROW_WORTH[row * (ALL_COLUMNS + 1) + held] ?? 0;
  }
  return worth;
}

/** How many of some threats have none of the others under them. */
function countUnblocked(low: number, high: number, othersLow: number, othersHigh: number): number {
  const blockedLow = andAbove(othersLow);
  const blockedHigh = Math.imul(blockedLow >>> 24, EVERY_ROW) | andAbove(othersHigh);
  return countBits(low & ~blockedLow) + countBits(high & ~blockedHigh);
}

/**
 * For the player to move. As the board fills, the odd rows fall to the first player and the even
 * rows to the second, so those are the threats that decide games.
 */
export function evaluate(position: Position): number {
  const isFirst = position.discs % 2 === 0;
  const ownRows = isFirst ? ODD_ROWS : EVEN_ROWS;
  const theirRows = isFirst ? EVEN_ROWS : ODD_ROWS;
  const ownLow = position.ownThreatsLow & ownRows;
  const ownHigh = position.ownThreatsHigh & ownRows;
  // A threat that is next to be filled will simply be blocked.
  const theirLow = position.theirThreatsLow & theirRows & ~position.nextLow;
  const theirHigh = position.theirThreatsHigh & theirRows & ~position.nextHigh;
  const { first, second } = DECISIVE_THREAT;
  const decisive =
    countUnblocked(ownLow, ownHigh, theirLow, theirHigh) * (isFirst ? first : second) -
    countUnblocked(theirLow, theirHigh, ownLow, ownHigh) * (isFirst ? second : first);
  const threats =
    countBits(position.ownThreatsLow) +
    countBits(position.ownThreatsHigh) -
    countBits(position.theirThreatsLow) -
    countBits(position.theirThreatsHigh);
  const discs =
    discsWorth(position.ownLow, position.ownHigh) -
    discsWorth(position.theirLow, position.theirHigh);
  return decisive + THREAT * threats + discs;
}
