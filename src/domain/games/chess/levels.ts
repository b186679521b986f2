// How each level picks its move.
import type { Budget, Level } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import type { Board } from './board/board.js';
import { isCheckmate, legalMovesOn } from './board/generate.js';
import { bookMove } from './book.js';
import { analyse, type Finding } from './engine/analyse.js';
import { evaluate } from './engine/evaluate.js';
import { MATE } from './engine/scores.js';

/** Whims are the centipawns by which a level may prefer a move for no reason. */
const EASY = { depth: 1, whim: 150, carelessPercent: 60, overlooksPercent: 50 } as const;
const MEDIUM = { depth: 3, whim: 30 } as const;
/** Only in the opening, so that its games differ outside the book too. */
const HARD = { whim: 12, whimsicalMoves: 5 } as const;
/** Enough for a score, where the move needs no thought. */
const GLANCE = { maxDepth: 4 };

/** Grabs the best that it notices, without asking what the reply is, as beginners do. */
function carelessChoice(board: Board, random: Random): number {
  let choice = { move: 0, appeal: -Infinity };
  for (const move of legalMovesOn(board)) {
    const isOverlooked = random.below(100) < EASY.overlooksPercent;
    board.make(move);
    const worth = isOverlooked ? -MATE : random.below(EASY.whim) - evaluate(board);
    const appeal = isCheckmate(board) ? MATE : worth;
    board.unmake();
    if (appeal > choice.appeal) choice = { move, appeal };
  }
  return choice.move;
}

/** The move, and how the level believes that it stands. */
export function think(
  board: Board,
  level: Level,
  random: Random,
  budget: Budget,
): Pick<Finding, 'move' | 'score'> {
  // Whims would never get a bare king into the corner.
  const isMoppingUp = board.sizeOf(board.turn ^ 1) === 1;
  const upTo = (whim: number) => (): number => (isMoppingUp ? random.below(4) : random.below(whim));
  const known = level === 'easy' ? undefined : bookMove(board, random);
  if (known !== undefined) return { move: known, score: analyse(board, budget, GLANCE).best.score };
  if (level === 'hard') {
    if (legalMovesOn(board).length === 1) return analyse(board, budget, GLANCE).best;
    const isOpening = board.moveNumber <= HARD.whimsicalMoves && board.sizeOf(board.turn) === 16;
    return analyse(board, budget, {
      liking: isOpening ? upTo(HARD.whim) : undefined,
      remembers: true,
    }).best;
  }
  const { depth, whim } = level === 'easy' ? EASY : MEDIUM;
  const maxDepth = isMoppingUp ? depth + 2 : depth;
  const { best } = analyse(board, budget, { maxDepth, liking: upTo(whim) });
  const isCareless = level === 'easy' && !isMoppingUp && random.below(100) < EASY.carelessPercent;
  return isCareless ? { move: carelessChoice(board, random), score: best.score } : best;
}
