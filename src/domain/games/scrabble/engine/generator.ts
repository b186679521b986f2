// Every legal play, by the anchors and cross-checks of Appel and Jacobson.
import {
  ALL_LETTERS,
  endsWord,
  firstLetter,
  follow,
  followText,
  LETTER_COUNT,
  lettersAfter,
  NO_NODE,
  ROOT,
} from '../../words/graph.js';
import type { WordGraph } from '../../words/word-graph.js';
import type { Board, Direction } from '../board.js';
import { BINGO_BONUS, LETTERS, RACK_SIZE, TILE_KINDS, valueOf } from '../tiles.js';
import { lanesOf, type Lane } from './lanes.js';

export type Candidate = Readonly<{
  row: number;
  column: number;
  direction: Direction;
  /** The whole main word, in upper case. */
  word: string;
  /** Where in the word this play puts blanks. */
  blanks: number[];
  score: number;
  /** The tiles that stay on the rack, sorted. */
  leave: string;
}>;

const BLANK_INDEX = LETTER_COUNT;
const VALUES = LETTERS.split('').map((letter) => valueOf(letter));

/** A word grows letter by letter, taking tiles from the rack and putting them back. */
class Search {
  readonly found: Candidate[] = [];
  readonly #arcs: Uint32Array;
  readonly #counts = new Int8Array(TILE_KINDS.length);
  /** The kinds of tile that the rack began with. */
  readonly #kinds: readonly number[];
  /** A mask of the letters that are still on the rack. */
  #held = 0;
  /** The tiles taken so far, in order: each a letter, plus `BLANK_INDEX` if a blank stands for it. */
  readonly #taken: number[] = [];
  #lane: Lane = { direction: 'across', squares: [] };
  #anchor = 0;

  constructor(arcs: Uint32Array, rack: string) {
    this.#arcs = arcs;
    const tiles = rack.split('').map((tile) => TILE_KINDS.indexOf(tile));
    tiles.forEach((tile) => this.#count(tile, 1));
    this.#kinds = [...new Set(tiles)].toSorted((a, b) => a - b);
  }

  search(lane: Lane): void {
    this.#lane = lane;
    // Since the last anchor. A play is found only from the first anchor that it covers.
    let [tiles, room] = ['', 0];
    lane.squares.forEach(({ letter, isAnchor, allowed }, index) => {
      if (!isAnchor) {
        if (letter === null) room += 1;
        else tiles += LETTERS.charAt(letter);
        return;
      }
      this.#anchor = index;
      if ((allowed & this.#playable()) !== 0) {
        if (tiles === '') this.#growStart(ROOT, room);
        else this.#extend(followText(this.#arcs, ROOT, tiles), index - tiles.length, index);
      }
      [tiles, room] = ['', 0];
    });
  }

  #has(tile: number): boolean {
    return (this.#counts[tile] ?? 0) > 0;
  }

  #playable(): number {
    return this.#has(BLANK_INDEX) ? ALL_LETTERS : this.#held;
  }

  #count(tile: number, change: number): void {
    const count = (this.#counts[tile] ?? 0) + change;
    this.#counts[tile] = count;
    if (tile === BLANK_INDEX) return;
    this.#held = count > 0 ? this.#held | (1 << tile) : this.#held & ~(1 << tile);
  }

  #take(tile: number, letter: number): boolean {
    if (!this.#has(tile)) return false;
    this.#count(tile, -1);
    this.#taken.push(tile === BLANK_INDEX ? letter + BLANK_INDEX : letter);
    return true;
  }

  #putBack(tile: number): void {
    this.#taken.pop();
    this.#count(tile, 1);
  }

  /** The part before the anchor lies on squares that touch nothing, so any letters will do. */
  #growStart(node: number, room: number): void {
    this.#extend(node, this.#anchor - this.#taken.length, this.#anchor);
    if (room === 0) return;
    const letters = lettersAfter(this.#arcs, node) & this.#playable();
    for (let mask = letters; mask !== 0; mask &= mask - 1) {
      const letter = firstLetter(mask);
      const next = follow(this.#arcs, node, letter);
      if (this.#take(letter, letter)) {
        this.#growStart(next, room - 1);
        this.#putBack(letter);
      }
      if (this.#take(BLANK_INDEX, letter)) {
        this.#growStart(next, room - 1);
        this.#putBack(BLANK_INDEX);
      }
    }
  }

  /** `node` is where the letters from square `start` up to square `end` lead. */
  #extend(node: number, start: number, end: number): void {
    const square = this.#lane.squares[end];
    if (square !== undefined && square.letter !== null) {
      const next = follow(this.#arcs, node, square.letter);
      if (next !== NO_NODE) this.#extend(next, start, end + 1);
      return;
    }
    if (end > this.#anchor && end - start > 1 && endsWord(this.#arcs, node))
      this.#record(start, end);
    if (square === undefined) return;
    const letters = lettersAfter(this.#arcs, node) & square.allowed & this.#playable();
    for (let mask = letters; mask !== 0; mask &= mask - 1) {
      const letter = firstLetter(mask);
      const next = follow(this.#arcs, node, letter);
      if (this.#take(letter, letter)) {
        this.#extend(next, start, end + 1);
        this.#putBack(letter);
      }
      if (this.#take(BLANK_INDEX, letter)) {
        this.#extend(next, start, end + 1);
        this.#putBack(BLANK_INDEX);
      }
    }
  }

  #record(start: number, end: number): void {
    const { direction, squares } = this.#lane;
    const covered = squares.slice(start, end);
    const [first] = covered;
    // One tile that makes a word both ways is one play, and is found across.
    const isRepeat =
      direction === 'down' &&
      this.#taken.length === 1 &&
      squares[this.#anchor]?.crossValue !== null;
    if (first === undefined || isRepeat) return;

    const blanks: number[] = [];
    let word = '';
    let [placed, sum, factor, crossScore] = [0, 0, 1, 0];
    for (const { letter, value, crossValue, letterFactor, wordFactor } of covered) {
      if (letter !== null) {
        word += LETTERS.charAt(letter);
        sum += value;
        continue;
      }
      const taken = this.#taken[placed++] ?? 0;
      const isBlank = taken >= BLANK_INDEX;
      if (isBlank) blanks.push(word.length);
      word += LETTERS.charAt(taken % LETTER_COUNT);
      const points = isBlank ? 0 : (VALUES[taken] ?? 0) * letterFactor;
      sum += points;
      factor *= wordFactor;
      if (crossValue !== null) crossScore += (crossValue + points) * wordFactor;
    }
    const score = sum * factor + crossScore + (placed === RACK_SIZE ? BINGO_BONUS : 0);
    const { row, column } = first;
    this.found.push({ row, column, direction, word, blanks, score, leave: this.#leave() });
  }

  #leave(): string {
    let leave = '';
    for (const tile of this.#kinds) {
      for (let left = this.#counts[tile] ?? 0; left > 0; left--) leave += TILE_KINDS.charAt(tile);
    }
    return leave;
  }
}

/** Each way of putting tiles down once: a blank in another place makes another play. */
export function playsFor(board: Board, rack: string, { arcs }: WordGraph): Candidate[] {
  const search = new Search(arcs, rack);
  for (const lane of lanesOf(board, arcs)) search.search(lane);
  return search.found;
}
