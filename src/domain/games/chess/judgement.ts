// A move beside the best one, whichever engine has scored them.
import { markFor, type Judgement, type Line } from '../../core/engine.js';
import { isRefusal } from '../../core/rules.js';
import type { UciLine } from '../../core/uci-adapter.js';
import type { Board } from './board/board.js';
import { legalMovesOn } from './board/generate.js';
import type { Finding } from './engine/analyse.js';
import { isMateScore, MATE, MAX_PLY, movesToMate, pliesToMate } from './engine/scores.js';
import { commentOn } from './explain.js';
import { readMove } from './read-move.js';
import type { BoardMove, Move } from './schemas.js';
import { sanOf, uciOf } from './write-move.js';

/** On this scale a pawn from a level game is 0.18, and a second queen adds next to nothing. */
const CENTIPAWN_SCALE = 550;
const MOST_CENTIPAWNS = 9_900;
const SEQUEL_PLIES = 8;

function verdictOf(score: number): string {
  if (!isMateScore(score)) {
    const pawns = Math.round(score / 10) / 10;
    return `${pawns > 0 ? '+' : ''}${pawns.toFixed(1)}`;
  }
  if (pliesToMate(score) === 1) return 'checkmate';
  return `${score > 0 ? 'mates' : 'is mated'} in ${movesToMate(score)}`;
}

function evaluationOf(score: number): number {
  if (isMateScore(score)) return Math.sign(score);
  // Only a mate is 1. Adding 0 turns −0 into 0.
  return Math.round(Math.tanh(score / CENTIPAWN_SCALE) * 990) / 1000 + 0;
}

const lineOf = (board: Board, { move, score }: Finding): Line<Move> => ({
  move: { type: 'move', notation: uciOf(move), san: sanOf(board, move) },
  evaluation: evaluationOf(score),
  verdict: verdictOf(score),
});

export function judgedMove(board: Board, { notation }: BoardMove): number {
  const reading = readMove(board, notation);
  if (isRefusal(reading)) throw new Error(`Only a legal move can be judged. ${reading.detail}`);
  return reading.move;
}

export function judgementOf(board: Board, asked: Finding, other: Finding): Judgement<Move> {
  const top = other.score > asked.score ? other : asked;
  const [played, best] = [lineOf(board, asked), lineOf(board, top)];
  const mark = markFor(best.evaluation - played.evaluation);
  return { played, best, mark, comment: mark && commentOn(board, asked, top) };
}

/** As far as they are legal. */
function movesOn(board: Board, [notation, ...rest]: readonly string[]): number[] {
  const move = legalMovesOn(board).find((legal) => uciOf(legal) === notation);
  if (move === undefined) return [];
  board.make(move);
  const later = movesOn(board, rest);
  board.unmake();
  return [move, ...later];
}

function scoreOf({ centipawns, mateIn }: UciLine): number {
  if (mateIn === null) return Math.max(-MOST_CENTIPAWNS, Math.min(MOST_CENTIPAWNS, centipawns));
  const moves = Math.min(MAX_PLY, Math.abs(mateIn));
  return mateIn > 0 ? MATE + 1 - 2 * moves : 2 * moves - MATE;
}

export function findingOf(board: Board, line: UciLine): Finding {
  const [move, ...sequel] = movesOn(board, [line.bestMove, ...line.sequel.slice(0, SEQUEL_PLIES)]);
  if (move === undefined) throw new Error(`The engine's move ${line.bestMove} is not legal.`);
  return { move, sequel, score: scoreOf(line) };
}
