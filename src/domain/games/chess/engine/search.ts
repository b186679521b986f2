// Alpha-beta below the root.
import type { Budget } from '../../../core/engine.js';
import type { Board } from '../board/board.js';
import { isCheckmate } from '../board/generate.js';
import { isMaterialInsufficient } from '../board/material.js';
import { BLACK, EMPTY, kindOf, NO_MOVE, promotionOf, WHITE } from '../board/pieces.js';
import { CLAIM_AT } from '../draws.js';
import { evaluate } from './evaluate.js';
import { isQuiet, Ordering } from './ordering.js';
import { hasPieces } from './pawns.js';
import { INFINITE, isMateScore, MATE, MAX_PLY } from './scores.js';
import { AT_LEAST, AT_MOST, EXACT, MISSING, Table } from './table.js';
import { valueOf } from './weights.js';

const NODES_BETWEEN_LOOKS = 256;
/** The rest of the budget is for getting the answer out. */
const LAST_SHARE = 0.96;
/** What a ply of quiet play might swing, and what a capture might beyond its prize. */
const PLY_MARGIN = 110;
const CAPTURE_MARGIN = 180;

const LOGS = Float64Array.from({ length: 64 }, (_, index) => Math.log(Math.max(1, index)));
const lateReduction = (depth: number, tried: number): number =>
  (0.6 + ((LOGS[depth & 63] ?? 0) * (LOGS[Math.min(tried, 63)] ?? 0)) / 2.4) | 0;

// One search runs at a time in a thread, so all share the memory.
const table = new Table();
const ordering = new Ordering();

export class Search {
  /** Once set, scores mean nothing. */
  isOutOfTime = false;
  nodes = 0;
  private readonly board: Board;
  private readonly budget: Budget;

  constructor(board: Board, budget: Budget) {
    this.board = board;
    this.budget = budget;
    table.forget();
    ordering.forget();
  }

  /** The best move that is known in the board's position. It may be none, or not legal. */
  expectedMove(): number {
    const entry = table.find(this.board);
    return entry === MISSING ? NO_MOVE : table.moveOf(entry);
  }

  score(depth: number, floor: number, beta: number, ply: number, mayPass: boolean): number {
    const { board } = this;
    if (this.isDrawn(ply)) return 0;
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
    const mayPrune =
      !isMainLine && !wasInCheck && !isMateScore(beta) && hasPieces(board, board.turn);
    const standing = mayPrune ? evaluate(board) : 0;
    if (mayPrune && standing >= beta) {
      if (fullDepth <= 3 && standing - PLY_MARGIN * fullDepth >= beta) return standing;
      if (mayPass && fullDepth >= 2 && this.holdsAfterPassing(fullDepth, beta, ply)) return beta;
    }
    // With no move to try first, a full search is dear. The next iteration will have one.
    const depth = bestMove === NO_MOVE && fullDepth >= 5 ? fullDepth - 1 : fullDepth;
    const isHopeless = mayPrune && depth <= 3 && standing + PLY_MARGIN * depth <= floor;
    const worthTrying = mayPrune && depth <= 3 ? 5 + 3 * depth * depth : INFINITE;

    const count = ordering.prepare(board, ply, bestMove, true);
    let alpha = floor;
    let best = -INFINITE;
    let tried = 0;
    for (let index = 0; index < count; index += 1) {
      const move = ordering.next(ply, index, count);
      if (!board.make(move)) continue;
      tried += 1;
      const isDull =
        tried > 1 && !wasInCheck && !board.isInCheck && !ordering.isPromising(ply, index);
      if (isDull && (isHopeless || tried > worthTrying) && !isMateScore(best)) {
        board.unmake();
        continue;
      }
      const reduction =
        isDull && depth >= 3 && tried > 3 ? lateReduction(depth, tried) - Number(isMainLine) : 0;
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
    table.store(
      board,
      bestMove,
      best,
      best >= beta ? AT_LEAST : best > floor ? EXACT : AT_MOST,
      depth,
      ply,
    );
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
  private holdsAfterPassing(depth: number, beta: number, ply: number): boolean {
    this.board.makePass();
    // One full ply is left where possible, so that a threat of mate is seen.
    const left = depth > 2 ? Math.max(1, depth - 3 - (depth >> 2)) : 0;
    const score = -this.score(left, -beta, 1 - beta, ply + 1, false);
    this.board.unmake();
    return score >= beta;
  }

  /** Plays out captures, so that no position is evaluated in the middle of an exchange. */
  private quiesce(floor: number, beta: number, ply: number): number {
    const { board } = this;
    if (this.mustStop(ply)) return evaluate(board);
    const wasInCheck = board.isInCheck;
    const standing = wasInCheck ? ply - MATE : evaluate(board);
    if (standing >= beta) return standing;

    const count = ordering.prepare(board, ply, NO_MOVE, wasInCheck);
    let best = standing;
    for (let index = 0; index < count && best < beta; index += 1) {
      const move = ordering.next(ply, index, count);
      if (!wasInCheck && ordering.isBadCapture(ply, index)) break;
      const atBest = standing + valueOf(kindOf(board.victimOf(move))) + CAPTURE_MARGIN;
      if (!board.make(move)) continue;
      const isFutile =
        !wasInCheck && !board.isInCheck && atBest <= floor && promotionOf(move) === EMPTY;
      best = Math.max(
        best,
        isFutile ? atBest : -this.quiesce(-beta, -Math.max(floor, best), ply + 1),
      );
      board.unmake();
    }
    return best;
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
