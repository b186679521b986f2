import type { Board } from '../board/board.js';
import { isMateScore } from './scores.js';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = 3;
export const MISSING = -1;

const ENTRIES = 1 << 18;
/** Half a key, the move, the score, and the search's number with the depth and the bound. */
const WORDS = 4;
const SEARCHES = 1 << 20;

/** The table keeps a mate's distance from its own position, not from the root. */
const shifted = (score: number, plies: number): number =>
  isMateScore(score) ? score + Math.sign(score) * plies : score;

/** The transposition table: what one search has found out about positions. */
export class Table {
  private readonly words = new Int32Array(ENTRIES * WORDS);
  private search = 1;

  /** So that no game, and no level, profits or suffers from another's search. */
  forget(): void {
    this.search = (this.search % SEARCHES) + 1;
    if (this.search === 1) this.words.fill(0);
  }

  find(board: Board): number {
    const entry = (board.keyLow & (ENTRIES - 1)) * WORDS;
    const isCurrent = (this.words[entry + 3] ?? 0) >> 9 === this.search;
    return isCurrent && this.words[entry] === board.keyHigh ? entry : MISSING;
  }

  moveOf(entry: number): number {
    return this.words[entry + 1] ?? 0;
  }

  scoreOf(entry: number, ply: number): number {
    return shifted(this.words[entry + 2] ?? 0, -ply);
  }

  /** Whether the entry's score answers a search of this depth with a null window below `beta`. */
  settles(entry: number, depth: number, beta: number, ply: number): boolean {
    const facts = this.words[entry + 3] ?? 0;
    const needed = this.scoreOf(entry, ply) >= beta ? AT_LEAST : AT_MOST;
    return ((facts >> 2) & 127) >= depth && (facts & needed) !== 0;
  }

  store(
    board: Board,
    move: number,
    score: number,
    bound: number,
    depth: number,
    ply: number,
  ): void {
    const entry = (board.keyLow & (ENTRIES - 1)) * WORDS;
    this.words[entry] = board.keyHigh;
    this.words[entry + 1] = move;
    this.words[entry + 2] = shifted(score, ply);
    this.words[entry + 3] = (this.search << 9) | (depth << 2) | bound;
  }
}
