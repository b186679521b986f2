import type { Board } from '../board/board.js';
import { generate, MAX_MOVES } from '../board/generate.js';
import { EMPTY, fromOf, kindOf, NO_MOVE, promotionOf, QUEEN } from '../board/pieces.js';
import { losesMaterial } from './exchange.js';
import { History, MAX_HISTORY } from './history.js';
import { MAX_PLY } from './scores.js';

const KILLER = 1 << 16;
const GOOD_CAPTURE = 1 << 17;
const FIRST = 1 << 18;
const BAD_CAPTURE = -(1 << 16);

export const isQuiet = (board: Board, move: number): boolean =>
  board.victimOf(move) === EMPTY && promotionOf(move) === EMPTY;

/** Each ply's moves, handed out with the likeliest first. Alpha-beta lives on that order. */
export class Ordering {
  private readonly moves = new Int32Array(MAX_PLY * MAX_MOVES);
  private readonly ranks = new Int32Array(MAX_PLY * MAX_MOVES);
  /** By ply: the last two quiet moves that refuted something. */
  private readonly killers = new Int32Array(MAX_PLY * 2);
  readonly history = new History();

  beginSearch(remembers: boolean): void {
    this.killers.fill(0);
    if (!remembers) this.history.forget();
  }

  /** Gives the number of moves. */
  prepare(board: Board, ply: number, first: number, withQuiet: boolean): number {
    const start = ply * MAX_MOVES;
    const end = generate(board, this.moves, start, withQuiet);
    for (let at = start; at < end; at += 1) {
      const move = this.moves[at] ?? 0;
      this.ranks[at] = move === first ? FIRST : this.rank(board, move, ply);
    }
    return end - start;
  }

  /** To be called for each index in turn. It sorts as it goes, since most lists are cut short. */
  next(ply: number, index: number, count: number): number {
    const { moves, ranks } = this;
    const here = ply * MAX_MOVES + index;
    let best = here;
    let bestRank = ranks[here] ?? 0;
    for (let at = here + 1; at < ply * MAX_MOVES + count; at += 1) {
      if ((ranks[at] ?? 0) <= bestRank) continue;
      best = at;
      bestRank = ranks[at] ?? 0;
    }
    const move = moves[best] ?? 0;
    moves[best] = moves[here] ?? 0;
    ranks[best] = ranks[here] ?? 0;
    moves[here] = move;
    ranks[here] = bestRank;
    return move;
  }

  /** In place of `next`, once the order of the rest no longer matters. */
  unsorted(ply: number, index: number): number {
    return this.moves[ply * MAX_MOVES + index] ?? 0;
  }

  /** These three are for a move that has been handed out. */
  rankOf(ply: number, index: number): number {
    return this.ranks[ply * MAX_MOVES + index] ?? 0;
  }

  isPromising(ply: number, index: number): boolean {
    return this.rankOf(ply, index) > MAX_HISTORY;
  }

  isBadCapture(ply: number, index: number): boolean {
    return this.rankOf(ply, index) < -MAX_HISTORY;
  }

  /** The quiet move at `index` refuted the position, and those before it did not. */
  reward(board: Board, ply: number, index: number, depth: number): void {
    const move = this.moves[ply * MAX_MOVES + index] ?? 0;
    if (this.killers[ply * 2] !== move) {
      this.killers[ply * 2 + 1] = this.killers[ply * 2] ?? 0;
      this.killers[ply * 2] = move;
    }
    const bonus = Math.min(150 * depth - 60, 1400);
    for (let earlier = 0; earlier <= index; earlier += 1) {
      const tried = this.moves[ply * MAX_MOVES + earlier] ?? 0;
      if (tried !== NO_MOVE && isQuiet(board, tried))
        this.history.reward(board, tried, ply, tried === move ? bonus : -bonus);
    }
  }

  /** A move that was pruned has not failed, so its history stays as it is. */
  drop(ply: number, index: number): void {
    this.moves[ply * MAX_MOVES + index] = NO_MOVE;
  }

  private rank(board: Board, move: number, ply: number): number {
    if (isQuiet(board, move)) {
      if (move === this.killers[ply * 2]) return KILLER + 1;
      if (move === this.killers[ply * 2 + 1]) return KILLER;
      return this.history.scoreOf(board, move, ply);
    }
    const promotion = promotionOf(move);
    const prize = 8 * (kindOf(board.victimOf(move)) + promotion) - kindOf(board.at(fromOf(move)));
    const isBad = (promotion !== EMPTY && promotion !== QUEEN) || losesMaterial(board, move);
    return (isBad ? BAD_CAPTURE : GOOD_CAPTURE) + prize;
  }
}
