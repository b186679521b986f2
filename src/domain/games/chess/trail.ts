// The part of a game that matters for repetition: what has happened since the last capture or
// pawn move. The 75-move rule bounds it, however long the game is.
import type { Board } from './board/board.js';
import { CASTLES, fromOf, moveOf, squareNamed, toOf } from './board/pieces.js';
import { boardFrom } from './fen.js';
import type { Trail } from './schemas.js';
import { uciOf } from './write-move.js';

/** The present position, on a board that knows the earlier ones. */
export function boardAfter({ fen, moves }: Trail): Board {
  const board = boardFrom(fen);
  for (let at = 0; at < moves.length; at += 5) {
    const move = moveOf(
      squareNamed(moves.slice(at, at + 2)),
      squareNamed(moves.slice(at + 2, at + 4)),
    );
    const castles =
      fromOf(move) === board.kingOf(board.turn) && Math.abs(toOf(move) - fromOf(move)) === 2;
    board.make(castles ? move | CASTLES : move);
  }
  return board;
}

/** `board` and `fen` are the position after `move`. */
export function extended(trail: Trail, move: number, board: Board, fen: string): Trail {
  if (board.quietPlies === 0) return { fen, moves: '' };
  return { fen: trail.fen, moves: `${trail.moves} ${uciOf(move)}`.trimStart() };
}
