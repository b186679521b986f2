// Alpha-beta below the root.
import type { Budget } from '../../../core/engine.js';
import type { Board } from '../board/board.js';
import { isCheckmate } from '../board/generate.js';
import { isMaterialInsufficient } from '../board/material.js';
import { BLACK, EMPTY, kindOf, NO_MOVE, promotionOf, WHITE } from '../board/pieces.js';
import { CLAIM_AT } from '../draws.js';
import { evaluate } from './evaluate.js';
import { loneKingScore } from './lone-king.js';
import { hasPieces, valueOf } from './measures.js';
import { isQuiet, Ordering } from './ordering.js';
import {
  CAPTURE_MARGIN,
  givesCheck,
  isFarAhead,
  isTooCostly,
  lateReduction,
  passDepth,
  quietMovesToTry,
} from './pruning.js';
import { INFINITE, isMateScore, MATE, MAX_PLY } from './scores.js';
import { AT_LEAST, AT_MOST, EXACT, MISSING, Table } from './table.js';

const NODES_BETWEEN_LOOKS = 256;
/** The rest of the budget is for getting the answer out. */
const LAST_SHARE = 0.96;

// One search runs at a time in a thread, so all share the memory.
const table = new Table();
const ordering = new Ordering();

export class Search {
  /** Once set, scores mean nothing. */
  isOutOfTime = false;
  nodes = 0;
  private readonly board: Board;
  private readonly budget: Budget;

  /** By ply: the evaluation, to tell whether a side's position is improving. */
  private readonly standings = new Int32Array(MAX_PLY).fill(-INFINITE);

  /** One that `remembers` builds on the searches before it, and so is stronger and not repeatable. */
  constructor(board: Board, budget: Budget, remembers: boolean) {
    this.board = board;
    this.budget = budget;
    table.beginSearch(remembers);
    ordering.beginSearch(remembers);
  }

  make(move: number, ply: number): boolean {
    ordering.history.noteMove(this.board, move, ply);
    return this.board.make(move);
  }

  /** The best move that is known in the board's position. It may be none, or not legal. */
  expectedMove(): number {
    const entry = table.find(this.board);
    return entry === MISSING ? NO_MOVE : table.moveOf(entry);
  }

  score(depth: number, floor: number, beta: number, ply: number, mayPass: boolean): number {
    const { board } = this;
    if (this.isDrawn(ply)) return 0;
    const solved = loneKingScore(board, ply);
    if (solved !== null) return solved;
    if (board.isInCheck) return this.scoreByMoves(Math.max(depth, 0) + 1, floor, beta, ply, false);
    if (depth <= 0) return this.quiesce(floor, beta, ply);
    return this.scoreByMoves(depth, floor, beta, ply, mayPass);
  }

  private scoreByMoves(
    fullDepth: number,
    floor: number,
    beta: number,
    ply: number,
    mayPass: boolean,
  ): number {
    const { board } = this;
    if (this.mustStop(ply)) return evaluate(board);
    // No mate from here is as quick as one that is already known.
    if (floor >= MATE - ply - 1) return floor;

    const isMainLine = beta - floor > 1;
    const entry = table.find(board);
    if (entry !== MISSING && !isMainLine && table.settles(entry, fullDepth, beta, ply))
      return table.scoreOf(entry, ply);
    let bestMove = entry === MISSING ? NO_MOVE : table.moveOf(entry);

    const wasInCheck = board.isInCheck;
    const evaluation = this.evaluationAt(entry);
    const isImproving = evaluation > (this.standings[Math.max(0, ply - 2)] as number);
    this.standings[ply] = evaluation;
    const standing = this.standingAt(entry, evaluation, ply);
    const mayPrune = !wasInCheck && !isMateScore(floor) && hasPieces(board, board.turn);
    if (mayPrune && !isMainLine && standing >= beta) {
      if (isFarAhead(standing - beta, fullDepth, isImproving)) return (standing + beta) >> 1;
      if (mayPass && fullDepth >= 2 && this.holdsAfterPassing(fullDepth, standing, beta, ply))
        return beta;
    }
    // With no move to try first, a full search is dear. The next iteration will have one.
    const depth = bestMove === NO_MOVE && fullDepth >= 4 ? fullDepth - 1 : fullDepth;
    const worthTrying = quietMovesToTry(floor - evaluation, depth, isImproving || isMainLine);

    const count = ordering.prepare(board, ply, bestMove, true);
    let alpha = floor;
    let best = -INFINITE;
    let tried = 0;
    let isPastQuiet = false;
    for (let index = 0; index < count; index += 1) {
      const move = isPastQuiet ? ordering.unsorted(ply, index) : ordering.next(ply, index, count);
      const isLate = tried > 0 && !ordering.isPromising(ply, index);
      if (isLate && mayPrune && !isMateScore(best) && !givesCheck(board, move)) {
        isPastQuiet = tried >= worthTrying;
        if ((isPastQuiet && isQuiet(board, move)) || isTooCostly(board, move, depth)) {
          ordering.drop(ply, index);
          continue;
        }
      }
      const history = isQuiet(board, move) ? ordering.rankOf(ply, index) : 0;
      if (!this.make(move, ply)) continue;
      tried += 1;
      const reduction =
        isLate && depth >= 3 && !wasInCheck
          ? lateReduction(depth, tried, history) +
            Number(!isImproving) -
            Number(isMainLine) -
            Number(board.isInCheck)
          : 0;
      const score =
        tried === 1
          ? -this.score(depth - 1, -beta, -alpha, ply + 1, true)
          : this.scoreRival(depth, Math.min(reduction, depth - 2), alpha, beta, ply);
      board.unmake();
      if (this.isOutOfTime) return 0;
      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (alpha < beta) continue;
      if (isQuiet(board, move)) ordering.reward(board, ply, index, depth);
      break;
    }
    if (tried === 0) return wasInCheck ? ply - MATE : 0;
    const bound = best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST;
    table.store(board, bestMove, best, evaluation, bound, depth, ply);
    return best;
  }

  /** For a move just made that is expected to be no better than `alpha`: cheap proofs come first. */
  scoreRival(depth: number, reduction: number, alpha: number, beta: number, ply: number): number {
    if (reduction > 0) {
      const glance = -this.score(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1, true);
      if (glance <= alpha) return glance;
    }
    const score = -this.score(depth - 1, -alpha - 1, -alpha, ply + 1, true);
    return score > alpha && score < beta
      ? -this.score(depth - 1, -beta, -alpha, ply + 1, true)
      : score;
  }

  /** A side that stays ahead even if it passes needs no full search. */
  private holdsAfterPassing(depth: number, standing: number, beta: number, ply: number): boolean {
    ordering.history.notePass(ply);
    this.board.makePass();
    const score = -this.score(passDepth(depth, standing - beta), -beta, 1 - beta, ply + 1, false);
    this.board.unmake();
    return score >= beta;
  }

  /** Plays out captures, so that no position is evaluated in the middle of an exchange. */
  private quiesce(floor: number, beta: number, ply: number): number {
    const { board } = this;
    if (this.mustStop(ply)) return evaluate(board);
    const wasInCheck = board.isInCheck;
    const entry = table.find(board);
    if (entry !== MISSING && beta - floor === 1 && table.settles(entry, 0, beta, ply))
      return table.scoreOf(entry, ply);
    const evaluation = this.evaluationAt(entry);
    const standing = wasInCheck ? ply - MATE : evaluation;

    const count = standing >= beta ? 0 : ordering.prepare(board, ply, NO_MOVE, wasInCheck);
    let best = standing;
    let bestMove = entry === MISSING ? NO_MOVE : table.moveOf(entry);
    for (let index = 0; index < count && best < beta; index += 1) {
      const move = ordering.next(ply, index, count);
      if (!wasInCheck && ordering.isBadCapture(ply, index)) break;
      const atBest = standing + valueOf(kindOf(board.victimOf(move))) + CAPTURE_MARGIN;
      if (!this.make(move, ply)) continue;
      const isFutile =
        !wasInCheck && !board.isInCheck && atBest <= floor && promotionOf(move) === EMPTY;
      const score = isFutile ? atBest : -this.quiesce(-beta, -Math.max(floor, best), ply + 1);
      board.unmake();
      best = Math.max(best, score);
      if (score >= beta) bestMove = move;
    }
    if (!this.isOutOfTime)
      table.store(board, bestMove, best, evaluation, best >= beta ? AT_LEAST : AT_MOST, 0, ply);
    return best;
  }

  /** A side in check has none, and stands below any other. */
  private evaluationAt(entry: number): number {
    if (this.board.isInCheck) return -INFINITE;
    return entry === MISSING ? evaluate(this.board) : table.evaluationOf(entry);
  }

  /** The evaluation, or the table's score where that is known to be nearer the truth. */
  private standingAt(entry: number, evaluation: number, ply: number): number {
    if (entry === MISSING || !table.settles(entry, 0, evaluation, ply)) return evaluation;
    const score = table.scoreOf(entry, ply);
    return isMateScore(score) ? evaluation : score;
  }

  /** A position that recurs within the search could be made to recur again. */
  private isDrawn(ply: number): boolean {
    const { board } = this;
    if (board.quietPlies >= CLAIM_AT.quietPlies) return !isCheckmate(board);
    const occurrences = board.occurrences();
    if (occurrences > 1) return occurrences >= CLAIM_AT.repetitions || board.occurrences(ply) > 1;
    return board.sizeOf(WHITE) + board.sizeOf(BLACK) <= 4 && isMaterialInsufficient(board);
  }

  private mustStop(ply: number): boolean {
    this.nodes += 1;
    if (this.nodes % NODES_BETWEEN_LOOKS === 0 && this.budget.usedShare() >= LAST_SHARE)
      this.isOutOfTime = true;
    return this.isOutOfTime || ply >= MAX_PLY - 1;
  }
}
