import type { Board } from './board.js';
import { legalMovesOn } from './generate.js';
import { canMate } from './material.js';

/** The search runs on the main thread. It stops at the first line that leaves a chance. */
const PLIES_AHEAD = 4;

/**
 * Whether some series of legal moves may end in a mate by `colour`. It cannot without the material,
 * nor where every line soon loses that material or ends the game another way.
 */
export function hasMatingChance(
  board: Board,
  colour: number,
  plies: number = PLIES_AHEAD,
): boolean {
  if (!canMate(board, colour)) return false;
  const moves = legalMovesOn(board);
  if (moves.length === 0) return board.isInCheck && board.turn !== colour;
  if (plies === 0) return true;
  return moves.some((move) => {
    board.make(move);
    const hasChance = hasMatingChance(board, colour, plies - 1);
    board.unmake();
    return hasChance;
  });
}
