import type { Board } from '../board/board.js';
import { fromOf, packed, toOf } from '../board/pieces.js';
import { MAX_PLY } from './scores.js';

const MOST = 1 << 13;
/** A move's score is within this, either way. */
export const MAX_HISTORY: number = 3 * MOST;

/** A piece and a square that it goes to. */
const DEEDS = 1 << 10;
const deedOf = (board: Board, move: number): number =>
  (board.at(fromOf(move)) << 6) | packed(toOf(move));

/** How often a quiet move has refuted something: at all, and after each of the last two moves. */
export class History {
  /** A row for each earlier deed. No piece is 15, so the last row is free for "at all". */
  private readonly scores = new Int16Array(DEEDS * DEEDS);
  /** By ply, from two before the root: the row of the move that was made there. */
  private readonly rows = new Int32Array(MAX_PLY + 2);

  forget(): void {
    this.scores.fill(0);
  }

  /** Before the move is made. */
  noteMove(board: Board, move: number, ply: number): void {
    this.rows[ply + 2] = deedOf(board, move) * DEEDS;
  }

  notePass(ply: number): void {
    this.rows[ply + 2] = 0;
  }

  scoreOf(board: Board, move: number, ply: number): number {
    const { scores, rows } = this;
    const deed = deedOf(board, move);
    return (
      (scores[(DEEDS - 1) * DEEDS + deed] as number) +
      (scores[(rows[ply + 1] as number) + deed] as number) +
      (scores[(rows[ply] as number) + deed] as number)
    );
  }

  reward(board: Board, move: number, ply: number, bonus: number): void {
    const deed = deedOf(board, move);
    this.shift((DEEDS - 1) * DEEDS + deed, bonus);
    this.shift((this.rows[ply + 1] as number) + deed, bonus);
    this.shift((this.rows[ply] as number) + deed, bonus);
  }

  private shift(at: number, bonus: number): void {
    const old = this.scores[at] as number;
    this.scores[at] = old + bonus - (((old * Math.abs(bonus)) / MOST) | 0);
  }
}
