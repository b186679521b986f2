// The board as rows and columns, with all that a square asks of a tile worked out beforehand.
import {
  ALL_LETTERS,
  endsWord,
  firstLetter,
  follow,
  followText,
  lettersAfter,
  ROOT,
} from '../../words/graph.js';
import {
  CENTRE,
  crossing,
  DIRECTIONS,
  EMPTY,
  isTaken,
  letterAt,
  letterFactor,
  SIZE,
  stepped,
  tilesOn,
  wordFactor,
  type Board,
  type Direction,
  type Square,
} from '../board.js';
import { LETTERS, valueOf } from '../tiles.js';

type Cell = Readonly<{
  row: number;
  column: number;
  /** The letter that lies here, from 0 for A, and what its tile is worth. */
  letter: number | null;
  value: number;
  /** What the tiles that touch it from either side of the lane are worth, or null for none. */
  crossValue: number | null;
  /** A mask of the letters that make a word with them. */
  allowed: number;
  /** Every play covers an anchor: an empty square next to a tile, or the centre at the start. */
  isAnchor: boolean;
  letterFactor: number;
  wordFactor: number;
}>;

export type Lane = Readonly<{ direction: Direction; squares: readonly Cell[] }>;

/** The unbroken tiles before and after a square, at right angles to `direction`. */
export function tilesBeside(board: Board, square: Square, direction: Direction): [string, string] {
  const at = (steps: number): string =>
    letterAt(board, stepped(square, crossing(direction), steps));
  let [before, after] = ['', ''];
  for (let steps = -1; at(steps) !== EMPTY; steps--) before = at(steps) + before;
  for (let steps = 1; at(steps) !== EMPTY; steps++) after += at(steps);
  return [before, after];
}

function lettersBetween(arcs: Uint32Array, before: string, after: string): number {
  const node = followText(arcs, ROOT, before);
  let allowed = 0;
  for (let mask = lettersAfter(arcs, node); mask !== 0; mask &= mask - 1) {
    const letter = firstLetter(mask);
    if (endsWord(arcs, followText(arcs, follow(arcs, node, letter), after))) allowed |= 1 << letter;
  }
  return allowed;
}

const touchesTile = (board: Board, square: Square): boolean =>
  DIRECTIONS.some(
    (way) => isTaken(board, stepped(square, way, -1)) || isTaken(board, stepped(square, way, 1)),
  );

export function lanesOf(board: Board, arcs: Uint32Array): Lane[] {
  const isOpening = tilesOn(board) === '';

  function cellAt(row: number, column: number, direction: Direction): Cell {
    const square = { row, column };
    const tile = letterAt(board, square);
    const isEmpty = tile === EMPTY;
    const [before, after] = isEmpty ? tilesBeside(board, square, direction) : ['', ''];
    const isCrossed = before !== '' || after !== '';
    return {
      row,
      column,
      letter: isEmpty ? null : LETTERS.indexOf(tile.toUpperCase()),
      value: isEmpty ? 0 : valueOf(tile),
      crossValue: isCrossed ? valueOf(before + after) : null,
      allowed: isCrossed
        ? lettersBetween(arcs, before.toUpperCase(), after.toUpperCase())
        : ALL_LETTERS,
      isAnchor: isOpening
        ? row === CENTRE && column === CENTRE
        : isEmpty && touchesTile(board, square),
      letterFactor: letterFactor(square),
      wordFactor: wordFactor(square),
    };
  }

  const indices = Array.from({ length: SIZE }, (_, index) => index);
  return indices.flatMap((lane): Lane[] => [
    { direction: 'across', squares: indices.map((column) => cellAt(lane, column, 'across')) },
    { direction: 'down', squares: indices.map((row) => cellAt(row, lane, 'down')) },
  ]);
}
