// The one move generator, for the rules and the engine alike.
import type { Board } from './board.js';
import * as pieces from './pieces.js';

const { CASTLES, CASTLINGS, colourOf, EMPTY, EN_PASSANT, forwardFor, isOnBoard, kindOf } = pieces;
const { KNIGHT, moveOf, PAWN, QUEEN, rankFor, slides, stepsOf } = pieces;

/** More than any position has, even before those that leave the king in check are dropped. */
export const MAX_MOVES = 320;

function addPawnMove(moves: Int32Array, start: number, move: number, promotes: boolean): number {
  let end = start;
  if (!promotes) moves[end++] = move;
  else for (let kind = QUEEN; kind >= KNIGHT; kind -= 1) moves[end++] = move | moveOf(0, 0, kind);
  return end;
}

function addPawnMoves(
  board: Board,
  from: number,
  moves: Int32Array,
  start: number,
  withQuiet: boolean,
): number {
  const forward = forwardFor(board.turn);
  const rank = rankFor(board.turn, from);
  const promotes = rank === 6;
  const ahead = from + forward;
  let end = start;
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    if (!isOnBoard(to)) continue;
    const target = board.at(to);
    if (to === board.passant) moves[end++] = moveOf(from, to) | EN_PASSANT;
    else if (target !== EMPTY && colourOf(target) !== board.turn)
      end = addPawnMove(moves, end, moveOf(from, to), promotes);
  }
  if (board.at(ahead) !== EMPTY || !(withQuiet || promotes)) return end;
  end = addPawnMove(moves, end, moveOf(from, ahead), promotes);
  if (rank === 1 && board.at(ahead + forward) === EMPTY)
    moves[end++] = moveOf(from, ahead + forward);
  return end;
}

export type CastlingObstacle = 'no-right' | 'blocked' | 'in-check' | 'through-check';

/** Whether the king lands in check is found as for any other move. */
export function castlingObstacle(
  board: Board,
  { right, king, rook, step }: pieces.Castling,
): CastlingObstacle | null {
  if ((board.rights & right) === 0) return 'no-right';
  for (let square = king + step; square !== rook; square += step) {
    if (board.at(square) !== EMPTY) return 'blocked';
  }
  if (board.isInCheck) return 'in-check';
  return board.isAttacked(king + step, board.turn ^ 1) ? 'through-check' : null;
}

/**
 * Writes moves from `start` on, and gives their end. Some may leave the king in check, which
 * `Board.make` refuses. Without the quiet ones, they are the captures and promotions.
 */
export function generate(
  board: Board,
  moves: Int32Array,
  start: number,
  withQuiet: boolean,
): number {
  const us = board.turn;
  let end = start;
  for (let index = board.sizeOf(us) - 1; index >= 0; index -= 1) {
    const from = board.squareOf(us, index);
    const kind = kindOf(board.at(from));
    if (kind === PAWN) {
      end = addPawnMoves(board, from, moves, end, withQuiet);
      continue;
    }
    const goesOn = slides(kind);
    const steps = stepsOf(kind);
    for (let way = 0; way < steps.length; way += 1) {
      const step = steps[way] ?? 0;
      for (let to = from + step; isOnBoard(to); to += step) {
        const target = board.at(to);
        if (target === EMPTY ? withQuiet : colourOf(target) !== us) moves[end++] = moveOf(from, to);
        if (target !== EMPTY || !goesOn) break;
      }
    }
  }
  if (!withQuiet || board.rights === 0) return end;
  for (const castling of CASTLINGS) {
    if (castling.colour === us && castlingObstacle(board, castling) === null)
      moves[end++] = moveOf(castling.king, castling.king + 2 * castling.step) | CASTLES;
  }
  return end;
}

const scratch = new Int32Array(MAX_MOVES);

/** The moves that the pieces have, whether or not they leave the king in check. */
export function candidateMoves(board: Board): number[] {
  const end = generate(board, scratch, 0, true);
  const moves: number[] = [];
  for (let index = 0; index < end; index += 1) moves.push(scratch[index] ?? 0);
  return moves;
}

export const legalMovesOn = (board: Board): number[] =>
  candidateMoves(board).filter((move) => board.isLegal(move));

export const hasLegalMove = (board: Board): boolean =>
  candidateMoves(board).some((move) => board.isLegal(move));

export const isCheckmate = (board: Board): boolean => board.isInCheck && !hasLegalMove(board);
