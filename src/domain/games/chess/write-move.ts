import type { Board } from './board/board.js';
import { hasLegalMove } from './board/generate.js';
import { attacks } from './board/lines.js';
import {
  CASTLES,
  EMPTY,
  fileOf,
  fromOf,
  kindOf,
  letterOf,
  moveOf,
  PAWN,
  promotionOf,
  rankOf,
  squareName,
  toOf,
} from './board/pieces.js';

export function uciOf(move: number): string {
  const promotion = promotionOf(move) === EMPTY ? '' : letterOf(promotionOf(move)).toLowerCase();
  return squareName(fromOf(move)) + squareName(toOf(move)) + promotion;
}

/** As much of a piece's square as tells it from others of its kind that could go there. */
function origin(board: Board, from: number, to: number): string {
  const piece = board.at(from);
  if (board.countOf(piece) === 1) return '';
  const rivals = board
    .squaresOf(board.turn)
    .filter((square) => square !== from && board.at(square) === piece)
    .filter((square) => attacks(board.squares, square, to) && board.isLegal(moveOf(square, to)));
  const name = squareName(from);
  if (rivals.length === 0) return '';
  if (rivals.every((square) => fileOf(square) !== fileOf(from))) return name.charAt(0);
  return rivals.every((square) => rankOf(square) !== rankOf(from)) ? name.charAt(1) : name;
}

function bareSan(board: Board, move: number): string {
  const from = fromOf(move);
  const to = toOf(move);
  if (move & CASTLES) return to > from ? 'O-O' : 'O-O-O';
  const kind = kindOf(board.at(from));
  const takes = board.victimOf(move) === EMPTY ? '' : 'x';
  if (kind !== PAWN) return letterOf(kind) + origin(board, from, to) + takes + squareName(to);
  const promotion = promotionOf(move) === EMPTY ? '' : `=${letterOf(promotionOf(move))}`;
  return (takes && squareName(from).charAt(0)) + takes + squareName(to) + promotion;
}

/** Standard algebraic notation for a legal move that is yet to be made. */
export function sanOf(board: Board, move: number): string {
  const san = bareSan(board, move);
  board.make(move);
  const sign = !board.isInCheck ? '' : hasLegalMove(board) ? '+' : '#';
  board.unmake();
  return san + sign;
}
