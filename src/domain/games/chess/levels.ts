// How each level picks its move.
import type { Budget, Level } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import type { Board } from './board/board.js';
import { isCheckmate, legalMovesOn } from './board/generate.js';
import { analyse, type Finding } from './engine/analyse.js';
import { evaluate } from './engine/evaluate.js';
import { MATE } from './engine/scores.js';

/** Whims are the centipawns by which a level may prefer a move for no reason. */
const EASY = { depth: 1, whim: 90, carelessOneIn: 5 } as const;
const MEDIUM = { depth: 3, whim: 30 } as const;
/** Only in the opening, so that its games differ. */
const HARD = { whim: 12, whimsicalMoves: 5 } as const;

/** Grabs what looks best without asking what the reply is, as beginners do. */
function carelessChoice(board: Board, random: Random): number {
  let choice = { move: 0, appeal: -Infinity };
  for (const move of legalMovesOn(board)) {
    board.make(move);
    const appeal = isCheckmate(board) ? MATE : random.below(EASY.whim) - evaluate(board);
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
  if (level === 'hard') {
    if (legalMovesOn(board).length === 1) return analyse(board, budget, { maxDepth: 6 }).best;
    const isOpening = board.moveNumber <= HARD.whimsicalMoves && board.sizeOf(board.turn) === 16;
    return analyse(board, budget, isOpening ? { liking: upTo(HARD.whim) } : {}).best;
  }
  const { depth, whim } = level === 'easy' ? EASY : MEDIUM;
  const maxDepth = isMoppingUp ? depth + 2 : depth;
  const { best } = analyse(board, budget, { maxDepth, liking: upTo(whim) });
  const isCareless = level === 'easy' && !isMoppingUp && random.below(EASY.carelessOneIn) === 0;
  return isCareless ? { move: carelessChoice(board, random), score: best.score } : best;
}
