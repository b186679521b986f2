// What programs and electronic boards leave after a game's last move.
import { isPass } from '../read-move.js';
import { statedResult } from './ending.js';
import type { WrittenGame } from './read.js';

/** An arbiter signals the result to an electronic board by putting both kings in its centre. */
const KING_TO_CENTRE = /^Kx?[de][45]$/;

/** Whether the moves from `index` on, of which the first cannot be played, are no part of the game. */
export function isStrayFrom(written: WrittenGame, index: number): boolean {
  const rest = written.moves.slice(index).map(({ notation }) => notation);
  if (rest.every(isPass)) return true;
  if (rest.length <= 2 && rest.every((notation) => KING_TO_CENTRE.test(notation))) return true;
  // Without a result, a game that lacks its last move would pass for one that stopped earlier.
  return rest.length === 1 && (statedResult(written) ?? '*') !== '*';
}
