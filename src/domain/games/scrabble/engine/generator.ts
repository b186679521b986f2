// Every legal play, as people write it.
import type { WordGraph } from '../../words/word-graph.js';
import type { Board, Direction } from '../board.js';
import { LETTERS } from '../tiles.js';
import { AS_BLANK, directionOf, Lanes, letterOf, NO_TILE, squareOf } from './lanes.js';
import { allPlays, type Play } from './play-finder.js';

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

export function candidateOf(lanes: Lanes, { start, end, tiles, score, leave }: Play): Candidate {
  const blanks: number[] = [];
  let word = '';
  for (let cell = start, placed = 0; cell < end; cell += 1) {
    const isNew = lanes.tileAt(cell) === NO_TILE;
    const tile = isNew ? (tiles[placed++] as number) : lanes.tileAt(cell);
    if (isNew && tile >= AS_BLANK) blanks.push(word.length);
    word += LETTERS.charAt(letterOf(tile));
  }
  const { row, column } = squareOf(start);
  return { row, column, direction: directionOf(start), word, blanks, score, leave };
}

export function playsFor(board: Board, rack: string, { arcs }: WordGraph): Candidate[] {
  const lanes = Lanes.of(board, arcs);
  return allPlays(lanes, rack).map((play) => candidateOf(lanes, play));
}
