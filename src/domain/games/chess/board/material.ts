import {
  BISHOP,
  BLACK,
  kindOf,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  shadeOf,
  WHITE,
} from './pieces.js';
import type { Placement } from './placement.js';

/** Whether a colour's material could ever give mate, with the other side's help. */
export function canMate(board: Placement, colour: number): boolean {
  const ours = (kind: number): number => board.countOf(pieceOf(colour, kind));
  const theirs = (kind: number): number => board.countOf(pieceOf(colour ^ 1, kind));
  if (ours(PAWN) + ours(ROOK) + ours(QUEEN) > 0) return true;
  if (ours(KNIGHT) + ours(BISHOP) === 0) return false;
  // One knight needs a piece that hems the king in, and a queen there could always take it.
  if (ours(KNIGHT) > 0)
    return ours(KNIGHT) + ours(BISHOP) > 1 || board.sizeOf(colour ^ 1) - theirs(QUEEN) > 1;
  // Bishops need the other shade covered or blocked, by something that cannot step in between.
  if (theirs(PAWN) + theirs(KNIGHT) > 0) return true;
  const bishops = [...board.squaresOf(WHITE), ...board.squaresOf(BLACK)].filter(
    (square) => kindOf(board.at(square)) === BISHOP,
  );
  return new Set(bishops.map(shadeOf)).size > 1;
}

export const isMaterialInsufficient = (board: Placement): boolean =>
  !canMate(board, WHITE) && !canMate(board, BLACK);
