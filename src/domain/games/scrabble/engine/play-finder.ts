// Every legal play of a rack, by the anchors and cross-checks of Appel and Jacobson.
import {
  ALL_LETTERS,
  endsWord,
  firstLetter,
  follow,
  lettersAfter,
  NO_NODE,
  ROOT,
} from '../../words/graph.js';
import { BINGO_BONUS, RACK_SIZE, TILE_KINDS } from '../tiles.js';
import {
  AS_BLANK,
  LANE_CELLS,
  LANE_COUNT,
  LETTER_FACTORS,
  letterOf,
  NO_CROSS_WORD,
  NO_TILE,
  tileValue,
  WORD_FACTORS,
  type Lanes,
} from './lanes.js';

export type Play = Readonly<{
  /** The cells of the whole main word, `end` being the one after it. */
  start: number;
  end: number;
  /** The new tiles, in order. */
  tiles: readonly number[];
  score: number;
  /** The tiles that stay on the rack, sorted. */
  leave: string;
}>;

/** `leave` is an index into `leaves`. Most plays are of no interest, so only `current` makes one. */
type Visit = (score: number, leave: number) => void;

const BLANK_KIND = TILE_KINDS.length - 1;

/** A word grows letter by letter, taking tiles from the rack and putting them back. */
export class PlayFinder {
  /** Each part of the rack, sorted. */
  readonly leaves: readonly string[];
  private readonly counts = new Int8Array(TILE_KINDS.length);
  /** By kind of tile: what one of them adds to an index into `leaves`. */
  private readonly strides = new Uint8Array(TILE_KINDS.length);
  private readonly taken = new Int8Array(RACK_SIZE);
  private takenCount = 0;
  private leave: number;
  /** A mask of the letters that are still on the rack. */
  private held = 0;
  private anchor = 0;
  private start = 0;
  private end = 0;
  private score = 0;

  constructor(
    rack: string,
    private lanes: Lanes,
    private readonly visit: Visit,
  ) {
    for (const tile of rack) this.count(TILE_KINDS.indexOf(tile), 1);
    const leaves = [''];
    for (const [kind, count] of this.counts.entries()) {
      const stride = (this.strides[kind] = leaves.length);
      for (let index = 0; index < count * stride; index += 1)
        leaves.push(leaves[index] + TILE_KINDS.charAt(kind));
    }
    this.leaves = leaves;
    this.leave = leaves.length - 1;
  }

  /** The play that is being visited. */
  current(): Play {
    const tiles: number[] = [];
    for (let index = 0; index < this.takenCount; index += 1)
      tiles.push(this.taken[index] as number);
    const { start, end, score } = this;
    return { start, end, tiles, score, leave: this.leaves[this.leave] as string };
  }

  searchAll(): void {
    for (let lane = 0; lane < LANE_COUNT; lane += 1) this.search(this.lanes, lane);
  }

  search(lanes: Lanes, lane: number): void {
    this.lanes = lanes;
    // A play is found only from the first anchor that it covers.
    let previous = lane * LANE_CELLS;
    for (let mask = lanes.anchorsIn(lane); mask !== 0; mask &= mask - 1) {
      const anchor = (this.anchor = lane * LANE_CELLS + firstLetter(mask));
      if ((lanes.allowedAt(anchor) & this.playable()) !== 0) {
        const start = lanes.runStart(anchor);
        if (start === anchor) this.growStart(ROOT, anchor - previous - 1);
        else this.extend(lanes.followRun(ROOT, start), start, anchor);
      }
      previous = anchor;
    }
  }

  private playable(): number {
    return (this.counts[BLANK_KIND] as number) > 0 ? ALL_LETTERS : this.held;
  }

  private count(kind: number, change: number): void {
    const count = (this.counts[kind] as number) + change;
    this.counts[kind] = count;
    if (kind === BLANK_KIND) return;
    this.held = count > 0 ? this.held | (1 << kind) : this.held & ~(1 << kind);
  }

  private take(kind: number, tile: number): boolean {
    if (this.counts[kind] === 0) return false;
    this.count(kind, -1);
    this.leave -= this.strides[kind] as number;
    this.taken[this.takenCount++] = tile;
    return true;
  }

  private putBack(kind: number): void {
    this.count(kind, 1);
    this.leave += this.strides[kind] as number;
    this.takenCount -= 1;
  }

  /** The part before the anchor lies on squares that touch nothing, so any letters will do. */
  private growStart(node: number, room: number): void {
    const { anchor, lanes } = this;
    const letters = lettersAfter(lanes.arcs, node) & this.playable();
    if ((letters & lanes.allowedAt(anchor)) !== 0)
      this.extend(node, anchor - this.takenCount, anchor);
    if (room === 0) return;
    for (let mask = letters; mask !== 0; mask &= mask - 1) {
      const letter = firstLetter(mask);
      const next = follow(lanes.arcs, node, letter);
      if (this.take(letter, letter)) {
        this.growStart(next, room - 1);
        this.putBack(letter);
      }
      if (this.take(BLANK_KIND, letter + AS_BLANK)) {
        this.growStart(next, room - 1);
        this.putBack(BLANK_KIND);
      }
    }
  }

  /** `node` is where the letters from `start` up to the empty cell `end` lead. */
  private extend(node: number, start: number, end: number): void {
    const { lanes } = this;
    const { arcs } = lanes;
    if (end > this.anchor && end - start > 1 && endsWord(arcs, node)) this.record(start, end);
    const letters = lettersAfter(arcs, node) & lanes.allowedAt(end) & this.playable();
    for (let mask = letters; mask !== 0; mask &= mask - 1) {
      const letter = firstLetter(mask);
      let next = follow(arcs, node, letter);
      let nextEnd = end + 1;
      for (; next !== NO_NODE && lanes.tileAt(nextEnd) !== NO_TILE; nextEnd += 1)
        next = follow(arcs, next, letterOf(lanes.tileAt(nextEnd)));
      if (next === NO_NODE) continue;
      if (this.take(letter, letter)) {
        this.extend(next, start, nextEnd);
        this.putBack(letter);
      }
      if (this.take(BLANK_KIND, letter + AS_BLANK)) {
        this.extend(next, start, nextEnd);
        this.putBack(BLANK_KIND);
      }
    }
  }

  private record(start: number, end: number): void {
    const { lanes, takenCount } = this;
    // One tile that makes a word both ways is one play, and is found across.
    const isDown = (start & LANE_CELLS) !== 0;
    if (isDown && takenCount === 1 && lanes.crossValueAt(this.anchor) !== NO_CROSS_WORD) return;

    let placed = 0;
    let sum = 0;
    let factor = 1;
    let crossScore = 0;
    for (let cell = start; cell < end; cell += 1) {
      if (lanes.tileAt(cell) !== NO_TILE) {
        sum += tileValue(lanes.tileAt(cell));
        continue;
      }
      const points = tileValue(this.taken[placed++] as number) * (LETTER_FACTORS[cell] as number);
      const wordFactor = WORD_FACTORS[cell] as number;
      const crossValue = lanes.crossValueAt(cell);
      sum += points;
      factor *= wordFactor;
      if (crossValue !== NO_CROSS_WORD) crossScore += (crossValue + points) * wordFactor;
    }
    this.start = start;
    this.end = end;
    this.score = sum * factor + crossScore + (placed === RACK_SIZE ? BINGO_BONUS : 0);
    this.visit(this.score, this.leave);
  }
}

/** Each way of putting tiles down once: a blank in another place makes another play. */
export function allPlays(lanes: Lanes, rack: string): Play[] {
  const plays: Play[] = [];
  const finder: PlayFinder = new PlayFinder(rack, lanes, () => plays.push(finder.current()));
  finder.searchAll();
  return plays;
}

/** For each set of tiles that a play can keep, the one that scores most. */
export function topPlaysByLeave(lanes: Lanes, rack: string): Play[] {
  const top = new Map<number, Play>();
  const topScores = new Int16Array(2 ** RACK_SIZE).fill(-1);
  const finder: PlayFinder = new PlayFinder(rack, lanes, (score, leave) => {
    if (score <= (topScores[leave] as number)) return;
    topScores[leave] = score;
    top.set(leave, finder.current());
  });
  finder.searchAll();
  return [...top.values()];
}
