import {
  crossing,
  isTaken,
  letterAt,
  letterFactor,
  stepped,
  wordFactor,
  type Board,
  type Direction,
  type Square,
} from './board.js';
import type { LastPlay, ScoredWord } from './schemas.js';
import { BINGO_BONUS, RACK_SIZE, valueOf } from './tiles.js';

/** The unbroken run of tiles through a square. */
export function runThrough(board: Board, square: Square, direction: Direction): Square[] {
  let next = square;
  while (isTaken(board, stepped(next, direction, -1))) next = stepped(next, direction, -1);
  const run: Square[] = [];
  for (; isTaken(board, next); next = stepped(next, direction, 1)) run.push(next);
  return run;
}

function scoreRun(before: Board, after: Board, run: readonly Square[]): ScoredWord {
  let [word, sum, factor] = ['', 0, 1];
  for (const square of run) {
    const letter = letterAt(after, square);
    // A premium counts only in the turn that covers it.
    const isNew = !isTaken(before, square);
    word += letter.toUpperCase();
    sum += valueOf(letter) * (isNew ? letterFactor(square) : 1);
    factor *= isNew ? wordFactor(square) : 1;
  }
  return { word, score: sum * factor };
}

/** The words that new tiles on `squares` form, the main word first, and what they are worth. */
export function scorePlay(
  before: Board,
  after: Board,
  squares: readonly Square[],
  direction: Direction,
): Omit<LastPlay, 'seat'> {
  const words = [
    ...squares.slice(0, 1).map((square) => runThrough(after, square, direction)),
    ...squares.map((square) => runThrough(after, square, crossing(direction))),
  ]
    .filter((run) => run.length > 1)
    .map((run) => scoreRun(before, after, run));
  const bonus = squares.length === RACK_SIZE ? BINGO_BONUS : 0;
  return { words, bonus, score: words.reduce((sum, { score }) => sum + score, bonus), squares };
}
