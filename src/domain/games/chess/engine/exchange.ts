import type { Board } from '../board/board.js';
import { attacks } from '../board/lines.js';
import { EMPTY, fromOf, KING, kindOf, NO_SQUARE, toOf } from '../board/pieces.js';
import { valueOf } from './measures.js';

function cheapestAttacker(board: Board, square: number, colour: number): number {
  let cheapest = NO_SQUARE;
  let cheapestKind = KING + 1;
  for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
    const from = board.squareOf(colour, index);
    const kind = kindOf(board.at(from));
    if (kind < cheapestKind && attacks(board.squares, from, square)) {
      cheapest = from;
      cheapestKind = kind;
    }
  }
  return cheapest;
}

/** What `colour` nets by taking something worth `prize` from `from`, if both sides then take while it pays. */
function gainByTaking(
  board: Board,
  from: number,
  to: number,
  colour: number,
  prize: number,
): number {
  const piece = board.at(from);
  // Lifted only from the squares, which uncovers the pieces behind it.
  board.squares[from] = EMPTY;
  const next = cheapestAttacker(board, to, colour ^ 1);
  const loss =
    next === NO_SQUARE ? 0 : gainByTaking(board, next, to, colour ^ 1, valueOf(kindOf(piece)));
  board.squares[from] = piece;
  return prize - Math.max(0, loss);
}

/** The material that a move wins or loses on its square. Pins are not seen. */
export const exchangeGain = (board: Board, move: number): number =>
  gainByTaking(board, fromOf(move), toOf(move), board.turn, valueOf(kindOf(board.victimOf(move))));

export const losesMaterial = (board: Board, move: number): boolean =>
  valueOf(kindOf(board.victimOf(move))) < valueOf(kindOf(board.at(fromOf(move)))) &&
  exchangeGain(board, move) < 0;
