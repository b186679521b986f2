import { markFor, type Line, type Engine } from '../../core/engine.js';
import { isRefusal } from '../../core/rules.js';
import { answerWith } from './answers.js';
import type { Board } from './board/board.js';
import { analyse, type Finding } from './engine/analyse.js';
import { isMateScore, movesToMate, pliesToMate } from './engine/scores.js';
import { commentOn, reasonFor } from './explain.js';
import { think } from './levels.js';
import { readMove } from './read-move.js';
import type { Move, Options, View } from './schemas.js';
import { boardAfter } from './trail.js';
import { sanOf, uciOf } from './write-move.js';

/** On this scale a pawn from a level game is 0.18, and a second queen adds next to nothing. */
const CENTIPAWN_SCALE = 550;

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

export const engine: Engine<Options, View, Move> = {
  choose(observation, level, random, budget) {
    const { move, score } = think(boardAfter(observation.view.trail), level, random, budget);
    return answerWith(observation, uciOf(move), score);
  },

  hint(observation, _random, budget) {
    const board = boardAfter(observation.view.trail);
    const { best } = analyse(board, budget);
    const move = answerWith(observation, uciOf(best.move), best.score);
    if (move.type === 'move') return { move, reason: reasonFor(board, best) };
    const verb = move.type === 'claim-draw' ? 'Claim' : 'Accept';
    return { move, reason: `${verb} the draw: playing on promises you no more than that.` };
  },

  judge({ view }, move, budget) {
    if (move.type !== 'move') return null;
    const board = boardAfter(view.trail);
    const reading = readMove(board, move.notation);
    if (isRefusal(reading)) throw new Error(`Only a legal move can be judged. ${reading.detail}`);
    const analysis = analyse(board, budget, { asked: reading.move });
    const played = lineOf(board, analysis.asked);
    const best = lineOf(board, analysis.best);
    const mark = markFor(best.evaluation - played.evaluation);
    return { played, best, mark, comment: mark && commentOn(board, analysis.asked, analysis.best) };
  },
};
