// The board as rows and columns, with all that a square asks of a tile worked out beforehand.
import {
  ALL_LETTERS,
  endsWord,
  firstLetter,
  follow,
  LETTER_COUNT,
  lettersAfter,
  ROOT,
} from '../../words/graph.js';
import {
  CENTRE,
  EMPTY,
  letterFactor,
  SIZE,
  wordFactor,
  type Board,
  type Direction,
  type Square,
} from '../board.js';
import { LETTERS, valueOf } from '../tiles.js';

// Even lanes are rows and odd ones columns, so each square is two cells. A lane's cells follow a
// wall, which is empty and takes no letter.
export const LANE_COUNT: number = 2 * SIZE;
export const LANE_CELLS: number = SIZE + 1;
const CELL_COUNT = LANE_COUNT * LANE_CELLS + 1;

/** A tile on the board is its letter, from 0 for A, plus this if a blank stands for it. */
export const AS_BLANK: number = LETTER_COUNT;
export const NO_TILE = -1;
export const NO_CROSS_WORD = -1;

const laneOf = (cell: number): number => Math.floor(cell / LANE_CELLS);
const isWall = (cell: number): boolean => cell % LANE_CELLS === 0;

export const directionOf = (cell: number): Direction => (laneOf(cell) % 2 ? 'down' : 'across');

export function squareOf(cell: number): Square {
  const [line, step] = [laneOf(cell) >> 1, (cell % LANE_CELLS) - 1];
  return directionOf(cell) === 'across' ? { row: line, column: step } : { row: step, column: line };
}

const cellOf = ({ row, column }: Square, direction: Direction): number =>
  direction === 'across'
    ? 2 * row * LANE_CELLS + column + 1
    : (2 * column + 1) * LANE_CELLS + row + 1;

const byCell = (valueAt: (cell: number) => number): Int16Array =>
  Int16Array.from({ length: CELL_COUNT }, (_, cell) => (isWall(cell) ? 0 : valueAt(cell)));

/** The same square in the other direction. */
const TWINS = byCell((cell) => cellOf(squareOf(cell), laneOf(cell) % 2 ? 'across' : 'down'));
export const LETTER_FACTORS: Int16Array = byCell((cell) => letterFactor(squareOf(cell)));
export const WORD_FACTORS: Int16Array = byCell((cell) => wordFactor(squareOf(cell)));

const TILE_LETTERS = LETTERS + LETTERS.toLowerCase();
const VALUES = Int8Array.from(TILE_LETTERS, (tile) => valueOf(tile));
export const tileValue = (tile: number): number => VALUES[tile] as number;
export const letterOf = (tile: number): number => (tile < AS_BLANK ? tile : tile - AS_BLANK);

// Where each kind of fact starts in the one array, which a search copies for every play.
const TILES = 0;
const ALLOWED = CELL_COUNT;
const CROSS_VALUES = 2 * CELL_COUNT;
const ANCHORS = 3 * CELL_COUNT;

const EMPTY_LANES = new Int32Array(ANCHORS + LANE_COUNT)
  .fill(NO_TILE, TILES, ALLOWED)
  .fill(NO_CROSS_WORD, CROSS_VALUES, ANCHORS);
for (let cell = 0; cell < CELL_COUNT; cell += 1)
  EMPTY_LANES[ALLOWED + cell] = isWall(cell) ? 0 : ALL_LETTERS;

export class Lanes {
  /** A bit for each lane in which the last play has changed something. */
  changed = 0;

  private constructor(
    readonly arcs: Uint32Array,
    private readonly facts: Int32Array,
  ) {}

  static of(board: Board, arcs: Uint32Array): Lanes {
    const lanes = new Lanes(arcs, EMPTY_LANES.slice());
    for (const [row, line] of board.entries()) {
      for (const [column, tile] of Array.from(line).entries()) {
        if (tile !== EMPTY)
          lanes.put(cellOf({ row, column }, 'across'), TILE_LETTERS.indexOf(tile));
      }
    }
    if (lanes.changed === 0) lanes.setAnchor(cellOf({ row: CENTRE, column: CENTRE }, 'across'), 1);
    return lanes;
  }

  /** With `tiles` on the empty cells from `start` on. */
  after({ start, tiles }: Readonly<{ start: number; tiles: readonly number[] }>): Lanes {
    const lanes = new Lanes(this.arcs, this.facts.slice());
    let cell = start;
    for (const tile of tiles) {
      while (lanes.tileAt(cell) !== NO_TILE) cell += 1;
      lanes.put(cell, tile);
    }
    return lanes;
  }

  tileAt(cell: number): number {
    return this.facts[TILES + cell] as number;
  }

  /** A mask of the letters that make a word with the tiles on either side of the lane. */
  allowedAt(cell: number): number {
    return this.facts[ALLOWED + cell] as number;
  }

  /** What those tiles are worth. */
  crossValueAt(cell: number): number {
    return this.facts[CROSS_VALUES + cell] as number;
  }

  /**
   * A bit for each of the lane's cells that is empty and next to a tile, or is the centre at the
   * start. Every play covers one.
   */
  anchorsIn(lane: number): number {
    return this.facts[ANCHORS + lane] as number;
  }

  /** The first cell of the tiles that end just before `cell`, or `cell` if there are none. */
  runStart(cell: number): number {
    let start = cell;
    while (this.tileAt(start - 1) !== NO_TILE) start -= 1;
    return start;
  }

  /** Where the tiles from `start` up to the next empty cell lead in the word graph. */
  followRun(from: number, start: number): number {
    let node = from;
    for (let cell = start; this.tileAt(cell) !== NO_TILE; cell += 1)
      node = follow(this.arcs, node, letterOf(this.tileAt(cell)));
    return node;
  }

  private runEnd(cell: number): number {
    let end = cell + 1;
    while (this.tileAt(end) !== NO_TILE) end += 1;
    return end;
  }

  private put(square: number, tile: number): void {
    this.setAnchor(square, 0);
    for (const cell of [square, TWINS[square] as number]) {
      this.facts[TILES + cell] = tile;
      this.checkGap(this.runStart(cell) - 1);
      this.checkGap(this.runEnd(cell));
    }
  }

  /** Tells the lane that crosses an empty cell what the tiles on either side of it ask. */
  private checkGap(gap: number): void {
    if (isWall(gap)) return;
    const { arcs, facts } = this;
    const [start, end] = [this.runStart(gap), this.runEnd(gap)];
    const node = this.followRun(ROOT, start);
    let allowed = 0;
    for (let mask = lettersAfter(arcs, node); mask !== 0; mask &= mask - 1) {
      const letter = firstLetter(mask);
      if (endsWord(arcs, this.followRun(follow(arcs, node, letter), gap + 1)))
        allowed |= 1 << letter;
    }
    let value = 0;
    for (let cell = start; cell < end; cell += 1)
      if (cell !== gap) value += tileValue(this.tileAt(cell));
    facts[ALLOWED + (TWINS[gap] as number)] = allowed;
    facts[CROSS_VALUES + (TWINS[gap] as number)] = value;
    this.setAnchor(gap, 1);
  }

  private setAnchor(square: number, bit: 0 | 1): void {
    for (const cell of [square, TWINS[square] as number]) {
      const [lane, step] = [laneOf(cell), cell % LANE_CELLS];
      this.facts[ANCHORS + lane] = (this.anchorsIn(lane) & ~(1 << step)) | (bit << step);
      this.changed |= 1 << lane;
    }
  }
}
