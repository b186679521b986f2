// The openings that scripts/tables/chess-book.ts has found sound.
import { pick, type Random } from '../../core/random.js';
import type { Board } from './board/board.js';
import { legalMovesOn } from './board/generate.js';
import { fenOf } from './fen.js';
import table from './tables/book.json' with { type: 'json' };
import { uciOf } from './write-move.js';

/** By position: its moves in UCI. */
const BOOK: Readonly<Record<string, readonly string[]>> = table;

/** A FEN without its counters, so that every order of moves leads to it. */
export const bookKeyOf = (board: Board): string => fenOf(board).split(' ', 4).join(' ');

export function bookMove(board: Board, random: Random): number | undefined {
  // A repetition is for the search to weigh.
  const moves = board.occurrences() === 1 ? BOOK[bookKeyOf(board)] : undefined;
  const notation = moves && pick(moves, random);
  return legalMovesOn(board).find((move) => uciOf(move) === notation);
}
