// Quick games of the engine against itself, as positions to learn from.
import { pick, type Random } from '../../src/domain/core/random.js';
import type { Board } from '../../src/domain/games/chess/board/board.js';
import { legalMovesOn } from '../../src/domain/games/chess/board/generate.js';
import { isMaterialInsufficient } from '../../src/domain/games/chess/board/material.js';
import { CLAIM_AT, groundForDraw } from '../../src/domain/games/chess/draws.js';
import { analyse } from '../../src/domain/games/chess/engine/analyse.js';
import { isQuiet } from '../../src/domain/games/chess/engine/ordering.js';
import { boardFrom, fenOf, START_FEN } from '../../src/domain/games/chess/fen.js';

/** A quiet position, and the result that its mover could expect, from −1 to 1. */
export type Lesson = Readonly<{ fen: string; target: number }>;

/** In centipawns: the lead whose expected result is tanh(1). */
export const RESULT_SCALE = 320;

const RANDOM_PLIES = 7;
const DEPTH = 3;
const MOST_PLIES = 240;
const DECIDED = 1_100;
/** How much of a position's target comes from the rest of the game, and not from its own search. */
const LAMBDA = 0.95;

const NO_HURRY = { usedShare: () => 0 };

const isDrawn = (board: Board): boolean =>
  isMaterialInsufficient(board) ||
  groundForDraw(board.occurrences(), board.quietPlies, CLAIM_AT) !== null;

/** Plays to the end, and adds lessons on the way back. Gives the position's target. */
function playOn(board: Board, plies: number, lessons: Lesson[]): number {
  if (legalMovesOn(board).length === 0) return board.isInCheck ? -1 : 0;
  if (isDrawn(board) || plies === MOST_PLIES) return 0;
  const { move, score } = analyse(board, NO_HURRY, { maxDepth: DEPTH, remembers: plies > 0 }).best;
  const expected = Math.tanh(score / RESULT_SCALE);
  if (Math.abs(score) > DECIDED) return expected;
  const fen = !board.isInCheck && isQuiet(board, move) ? fenOf(board) : null;
  board.make(move);
  const target = (1 - LAMBDA) * expected - LAMBDA * playOn(board, plies + 1, lessons);
  if (fen !== null) lessons.push({ fen, target });
  return target;
}

export function playForLessons(lessons: Lesson[], random: Random): void {
  const board = boardFrom(START_FEN);
  for (let left = RANDOM_PLIES + random.below(2); left > 0; left -= 1) {
    const moves = legalMovesOn(board);
    if (moves.length > 0) board.make(pick(moves, random));
  }
  playOn(board, 0, lessons);
}
