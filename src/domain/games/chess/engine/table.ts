import type { Board } from '../board/board.js';
import { isMateScore } from './scores.js';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = 3;
export const MISSING = -1;

const ENTRIES = 1 << 19;
/** Half a key, the move, the score with the evaluation, and the search's number with the depth and the bound. */
const WORDS = 4;
const SEARCHES = 1 << 20;
/** Within one search, an entry makes way only for one that is nearly as deep. */
const DEPTH_TO_KEEP = 3;

/** The table keeps a mate's distance from its own position, not from the root. */
const shifted = (score: number, plies: number): number =>
  isMateScore(score) ? score + Math.sign(score) * plies : score;

/** The transposition table: what searches have found out about positions. */
export class Table {
  private readonly words = new Int32Array(ENTRIES * WORDS);
  private search = 1;
  /** Entries of earlier searches are not found. */
  private oldest = 1;

  beginSearch(remembers: boolean): void {
    this.search = (this.search % SEARCHES) + 1;
    if (this.search === 1) this.words.fill(0);
    if (!remembers || this.search === 1) this.oldest = this.search;
  }

  find(board: Board): number {
    const entry = (board.keyLow & (ENTRIES - 1)) * WORDS;
    const isCurrent = (this.words[entry + 3] as number) >> 9 >= this.oldest;
    return isCurrent && this.words[entry] === board.keyHigh ? entry : MISSING;
  }

  moveOf(entry: number): number {
    return this.words[entry + 1] as number;
  }

  scoreOf(entry: number, ply: number): number {
    return shifted((this.words[entry + 2] as number) >> 16, -ply);
  }

  evaluationOf(entry: number): number {
    return ((this.words[entry + 2] as number) << 16) >> 16;
  }

  /** Whether the entry's score answers a search of this depth with a null window below `beta`. */
  settles(entry: number, depth: number, beta: number, ply: number): boolean {
    const facts = this.words[entry + 3] as number;
    const needed = this.scoreOf(entry, ply) >= beta ? AT_LEAST : AT_MOST;
    return ((facts >> 2) & 127) >= depth && (facts & needed) !== 0;
  }

  store(
    board: Board,
    move: number,
    score: number,
    evaluation: number,
    bound: number,
    depth: number,
    ply: number,
  ): void {
    const entry = (board.keyLow & (ENTRIES - 1)) * WORDS;
    const facts = this.words[entry + 3] as number;
    const isDeeper = ((facts >> 2) & 127) > depth + DEPTH_TO_KEEP;
    if (isDeeper && facts >> 9 === this.search && bound !== EXACT) return;
    this.words[entry] = board.keyHigh;
    this.words[entry + 1] = move;
    this.words[entry + 2] = (shifted(score, ply) << 16) | (evaluation & 0xffff);
    this.words[entry + 3] = (this.search << 9) | (depth << 2) | bound;
  }
}
