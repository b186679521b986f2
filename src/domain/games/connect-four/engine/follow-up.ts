// What the player to move can hope for at best, if the opponent just answers in the same column.
// That shares out the free cells by row, and settles many positions without a search.
import {
  andAbove,
  BOARD_HIGH,
  EVEN_ROWS,
  EVERY_ROW,
  hasFour,
  lowestBit,
  ODD_ROWS,
  ROW_BITS,
} from './bits.js';
import type { Position } from './position.js';

const NO_LIMIT = 99;

/**
 * The second player takes the even rows. Columns with an odd number of free cells come in pairs,
 * and a disc in one is answered in another, so any cell that is next may go to the first player.
 */
function firstPlayersLimit(position: Position): number {
  const { ownLow, ownHigh, theirLow, theirHigh, nextLow, nextHigh } = position;
  const claimedLow = EVEN_ROWS & ~(ownLow | nextLow);
  const claimedHigh = EVEN_ROWS & BOARD_HIGH & ~(ownHigh | nextHigh);
  // The game ends at a threat that the second player gets, so nobody plays above one.
  const cutLow = andAbove(position.theirThreatsLow & claimedLow);
  const cutHigh = Math.imul(cutLow >>> 24, EVERY_ROW);
  const hopesLow = ownLow | ((nextLow | ODD_ROWS) & ~(theirLow | cutLow));
  const hopesHigh = ownHigh | ((nextHigh | ODD_ROWS) & BOARD_HIGH & ~(theirHigh | cutHigh));
  if (hasFour(hopesLow, hopesHigh)) return NO_LIMIT;
  return hasFour(theirLow | claimedLow, theirHigh | claimedHigh) ? -1 : 0;
}

/**
 * With a threat in an odd row, the first player follows up until only the cell under it is left.
 * The second player gets the odd rows elsewhere, and in that column the even rows under it.
 */
function secondPlayersLimit(position: Position): number {
  const { ownLow, ownHigh, theirLow, theirHigh, nextLow, nextHigh } = position;
  const threatsLow = position.theirThreatsLow & ODD_ROWS & ~nextLow;
  const threats = threatsLow || position.theirThreatsHigh & ODD_ROWS & ~nextHigh;
  if (threats === 0) return NO_LIMIT;
  const bit = lowestBit(threats);
  const column = EVERY_ROW << (bit % ROW_BITS);
  const under = threatsLow === 0 ? column : column & ((1 << bit) - 1);
  const hopesLow = ownLow | ((nextLow | (ODD_ROWS & ~column) | (EVEN_ROWS & under)) & ~theirLow);
  const hopesHigh = ownHigh | ((nextHigh | (ODD_ROWS & ~column)) & BOARD_HIGH & ~theirHigh);
  return hasFour(hopesLow, hopesHigh) ? NO_LIMIT : -1;
}

/** An upper bound on the score. */
export const followUpLimit = (position: Position): number =>
  position.discs % 2 === 0 ? firstPlayersLimit(position) : secondPlayersLimit(position);
