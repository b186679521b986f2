// Which moves a search leaves out, and which it looks at less deeply. Margins are in centipawns.
import type { Board } from '../board/board.js';
import { reaches, stepBetween } from '../board/lines.js';
import { EMPTY, fromOf, toOf } from '../board/pieces.js';
import { exchangeGain } from './exchange.js';

/** What a capture might swing beyond its prize. */
export const CAPTURE_MARGIN = 160;
/** What a ply of quiet play might swing. */
const PLY_MARGIN = 85;
const MOST_PRUNED_DEPTH = 7;
/** So much of a move's history is worth one ply. */
const HISTORY_PER_PLY = 7_000;

const LOGS = Float64Array.from({ length: 64 }, (_, index) => Math.log(Math.max(1, index)));

export const lateReduction = (depth: number, tried: number, history: number): number =>
  (0.7 +
    ((LOGS[depth & 63] as number) * (LOGS[Math.min(tried, 63)] as number)) / 2.4 -
    history / HISTORY_PER_PLY) |
  0;

/** Whether a side with this lead over what it needs will keep it for so many plies. */
export const isFarAhead = (lead: number, depth: number, isImproving: boolean): boolean =>
  depth <= MOST_PRUNED_DEPTH && lead >= PLY_MARGIN * (depth - (isImproving ? 0.7 : 0));

/** For the search after a pass. One full ply is left where possible, so that a threat of mate is seen. */
export const passDepth = (depth: number, lead: number): number =>
  depth > 2 ? Math.max(1, depth - 4 - (depth >> 2) - Math.min(2, lead >> 7)) : 0;

/** After so many moves, the quiet ones are left out. `deficit` is what the side lacks. */
export function quietMovesToTry(deficit: number, depth: number, isHopeful: boolean): number {
  if (depth > MOST_PRUNED_DEPTH) return 256;
  if (deficit >= 60 + PLY_MARGIN * depth) return 0;
  return (4 + depth * depth) >> (isHopeful ? 0 : 1);
}

/** Whether a move gives up more material than so many plies are likely to win back. */
export const isTooCostly = (board: Board, move: number, depth: number): boolean =>
  depth <= MOST_PRUNED_DEPTH && exchangeGain(board, move) < -70 * depth;

/** By the moved piece itself. It is asked before the move, which is far cheaper than making it. */
export function givesCheck(board: Board, move: number): boolean {
  const to = toOf(move);
  const king = board.kingOf(board.turn ^ 1);
  if (!reaches(board.at(fromOf(move)), to, king)) return false;
  const step = stepBetween(to, king);
  let square = to + step;
  while (board.at(square) === EMPTY) square += step;
  return square === king;
}
