// King and queen, or king and rook, against a king: solved backwards from the mates, on first use.
import type { Board } from '../board/board.js';
import {
  BLACK,
  isOnBoard,
  KING,
  kindOf,
  packed,
  pieceOf,
  QUEEN,
  ROOK,
  stepsOf,
  WHITE,
} from '../board/pieces.js';
import { reaches, stepBetween } from '../board/lines.js';
import { distance } from './measures.js';
import { MATE } from './scores.js';

/** By the squares of the hunter's king, its piece and the prey: the plies to mate plus 1, or 0 for a draw. */
type Solution = Readonly<{ hunterToMove: Uint8Array; preyToMove: Uint8Array }>;

const SQUARES = Array.from({ length: 128 }, (_, square) => square).filter(isOnBoard);
const NEIGHBOURS = Array.from({ length: 128 }, (_, square) =>
  stepsOf(KING)
    .map((step) => square + step)
    .filter(isOnBoard),
);

const indexOf = (king: number, piece: number, prey: number): number =>
  (packed(king) << 12) | (packed(piece) << 6) | packed(prey);
const squareIn = (index: number, shift: number): number => SQUARES[(index >> shift) & 63] as number;
const neighboursOf = (square: number): readonly number[] => NEIGHBOURS[square] as number[];

function isChecked(kind: number, king: number, piece: number, prey: number): boolean {
  if (!reaches(pieceOf(WHITE, kind), piece, prey)) return false;
  const step = stepBetween(piece, prey);
  for (let square = piece + step; square !== prey; square += step)
    if (square === king) return false;
  return true;
}

function solve(kind: number): Solution {
  const [hunterToMove, preyToMove] = [new Uint8Array(1 << 18), new Uint8Array(1 << 18)];
  /** The prey's moves that are not known to lose. Taking the piece stays one. */
  const escapes = new Uint8Array(1 << 18);
  const lost: number[] = [];

  for (let index = 0; index < escapes.length; index += 1) {
    const [king, piece, prey] = [squareIn(index, 12), squareIn(index, 6), squareIn(index, 0)];
    if (king === piece || piece === prey || distance(king, prey) < 2) continue;
    let count = 0;
    for (const to of neighboursOf(prey))
      if (distance(king, to) > 1 && !isChecked(kind, king, piece, to)) count += 1;
    escapes[index] = count;
    if (count > 0 || !isChecked(kind, king, piece, prey)) continue;
    preyToMove[index] = 1;
    lost.push(index);
  }

  function win(king: number, piece: number, prey: number, plies: number): void {
    if (hunterToMove[indexOf(king, piece, prey)] !== 0 || isChecked(kind, king, piece, prey))
      return;
    hunterToMove[indexOf(king, piece, prey)] = plies;
    for (const from of neighboursOf(prey)) {
      const index = indexOf(king, piece, from);
      if (escapes[index] === 0 || (escapes[index] = (escapes[index] as number) - 1) > 0) continue;
      preyToMove[index] = plies + 1;
      lost.push(index);
    }
  }

  // `lost` grows as it is read, the nearest mates first.
  for (const index of lost) {
    const [king, piece, prey] = [squareIn(index, 12), squareIn(index, 6), squareIn(index, 0)];
    const plies = (preyToMove[index] as number) + 1;
    for (const from of neighboursOf(king))
      if (from !== piece && distance(from, prey) > 1) win(from, piece, prey, plies);
    for (const step of stepsOf(kind)) {
      for (let from = piece + step; isOnBoard(from) && from !== king && from !== prey; from += step)
        win(king, from, prey, plies);
    }
  }
  return { hunterToMove, preyToMove };
}

const solutions: (Solution | undefined)[] = [];

/** The exact score of such an ending at `ply` of a search. Null for any other position. */
export function loneKingScore(board: Board, ply: number): number | null {
  if (board.sizeOf(WHITE) + board.sizeOf(BLACK) !== 3) return null;
  const hunter = board.sizeOf(WHITE) === 2 ? WHITE : BLACK;
  const king = board.kingOf(hunter);
  const piece = board.squareOf(hunter, board.squareOf(hunter, 0) === king ? 1 : 0);
  const kind = kindOf(board.at(piece));
  if (kind !== QUEEN && kind !== ROOK) return null;
  const { hunterToMove, preyToMove } = (solutions[kind] ??= solve(kind));
  const isHunting = board.turn === hunter;
  const index = indexOf(king, piece, board.kingOf(hunter ^ 1));
  const plies = ((isHunting ? hunterToMove : preyToMove)[index] as number) - 1;
  if (plies < 0) return 0;
  return isHunting ? MATE - ply - plies : ply + plies - MATE;
}
