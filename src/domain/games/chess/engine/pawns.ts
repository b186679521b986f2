import type { Board } from '../board/board.js';
import {
  BLACK,
  EMPTY,
  fileOf,
  forwardFor,
  PAWN,
  pieceOf,
  rankFor,
  WHITE,
} from '../board/pieces.js';
import {
  CONNECTED_PAWN,
  distance,
  DOUBLED_PAWN,
  ISOLATED_PAWN,
  pair,
  PASSED_PAWN,
  ROOK_ON_HALF_OPEN_FILE,
  ROOK_ON_OPEN_FILE,
  SHIELD_ADVANCED,
  SHIELD_MISSING,
} from './weights.js';

const NO_PAWN = 7;
/** By colour and file, with a spare file on each side: the rank of the hindmost pawn. */
const hindmost = new Int8Array(20);

const hindmostOn = (colour: number, file: number): number =>
  hindmost[colour * 10 + file + 1] ?? NO_PAWN;

/** The other functions here answer for the board that was last surveyed. */
export function surveyPawns(board: Board): void {
  for (let index = 0; index < hindmost.length; index += 1) hindmost[index] = NO_PAWN;
  for (let colour = WHITE; colour <= BLACK; colour += 1) {
    for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
      const square = board.squareOf(colour, index);
      if (board.at(square) !== pieceOf(colour, PAWN)) continue;
      const file = fileOf(square);
      hindmost[colour * 10 + file + 1] = Math.min(
        hindmostOn(colour, file),
        rankFor(colour, square),
      );
    }
  }
}

function passedPawnWorth(board: Board, colour: number, square: number): number {
  const rank = rankFor(colour, square);
  const ahead = square + forwardFor(colour);
  const theirKing = board.kingOf(colour ^ 1);
  const escort = 2 * distance(theirKing, ahead) - distance(board.kingOf(colour), ahead);
  let bonus = Math.max(0, rank - 2) * (3 * escort - (board.at(ahead) === EMPTY ? 0 : 12));
  if (!hasPieces(board, colour ^ 1)) {
    const goal = square + forwardFor(colour) * (7 - rank);
    const outrunsKing = distance(theirKing, goal) - Number(board.turn !== colour) > 7 - rank;
    if (outrunsKing) bonus += 250 + 30 * rank;
  }
  return (PASSED_PAWN[rank] ?? 0) + pair(0, bonus);
}

/** Other than the king and pawns. */
export const hasPieces = (board: Board, colour: number): boolean =>
  board.sizeOf(colour) - board.countOf(pieceOf(colour, PAWN)) > 1;

export function pawnWorth(board: Board, colour: number, square: number): number {
  const pawn = pieceOf(colour, PAWN);
  const file = fileOf(square);
  const rank = rankFor(colour, square);
  const behind = square - forwardFor(colour);
  const them = colour ^ 1;
  let sum = hindmostOn(colour, file) < rank ? DOUBLED_PAWN : 0;
  if (hindmostOn(colour, file - 1) === NO_PAWN && hindmostOn(colour, file + 1) === NO_PAWN) {
    sum += ISOLATED_PAWN;
  } else if (
    board.at(square - 1) === pawn ||
    board.at(behind + 1) === pawn ||
    (behind > 0 && board.at(behind - 1) === pawn)
  ) {
    sum += CONNECTED_PAWN;
  }
  const lastGuard =
    7 - Math.min(hindmostOn(them, file - 1), hindmostOn(them, file), hindmostOn(them, file + 1));
  return lastGuard <= rank ? sum + passedPawnWorth(board, colour, square) : sum;
}

export function rookFileWorth(colour: number, square: number): number {
  if (hindmostOn(colour, fileOf(square)) !== NO_PAWN) return 0;
  return hindmostOn(colour ^ 1, fileOf(square)) === NO_PAWN
    ? ROOK_ON_OPEN_FILE
    : ROOK_ON_HALF_OPEN_FILE;
}

export function shieldWorth(colour: number, king: number): number {
  const middle = Math.min(6, Math.max(1, fileOf(king)));
  let sum = 0;
  for (let file = middle - 1; file <= middle + 1; file += 1) {
    const rank = hindmostOn(colour, file);
    sum += rank > 3 ? SHIELD_MISSING : (rank - 1) * SHIELD_ADVANCED;
  }
  return sum;
}
