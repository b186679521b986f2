// What a seat can do, and which of it a bot is willing to do.
import type { Observation } from '../../../core/engine.js';
import { isSlur } from '../../words/slurs.js';
import type { WordGraph } from '../../words/word-graph.js';
import {
  crossing,
  EMPTY,
  isTaken,
  letterAt,
  stepped,
  type Board,
  type Direction,
  type Square,
} from '../board.js';
import type { Move, Options, View } from '../schemas.js';
import { playsFor, type Candidate } from './generator.js';

export type Seen = Observation<Options, View, Move, WordGraph>;

export const rackOf = ({ view, seat }: Seen): string => view.racks[seat] ?? '';

export const candidatesOf = (seen: Seen): Candidate[] =>
  seen.resource === undefined ? [] : playsFor(seen.view.board, rackOf(seen), seen.resource);

export const canExchange = ({ legal }: Seen): boolean =>
  legal.some(({ type }) => type === 'exchange');

export const moveOf = ({ row, column, direction, word, blanks }: Candidate): Move => ({
  type: 'play',
  row,
  column,
  direction,
  word,
  blanks,
});

/** The squares that a play fills, each with its letter. */
export const newTilesOf = (board: Board, play: Candidate): { square: Square; letter: string }[] =>
  Array.from(play.word, (letter, index) => ({
    square: stepped(play, play.direction, index),
    letter,
  })).filter(({ square }) => !isTaken(board, square));

/** The unbroken tiles before and after a square, at right angles to `direction`. */
function tilesBeside(board: Board, square: Square, direction: Direction): [string, string] {
  const at = (steps: number): string =>
    letterAt(board, stepped(square, crossing(direction), steps));
  let [before, after] = ['', ''];
  for (let steps = -1; at(steps) !== EMPTY; steps--) before = at(steps) + before;
  for (let steps = 1; at(steps) !== EMPTY; steps++) after += at(steps);
  return [before, after];
}

export const crossWordsOf = (board: Board, play: Candidate): string[] =>
  newTilesOf(board, play)
    .map(({ square, letter }) =>
      tilesBeside(board, square, play.direction).join(letter).toUpperCase(),
    )
    .filter((word) => word.length > 1);

export const formsSlur = (board: Board, play: Candidate): boolean =>
  [play.word, ...crossWordsOf(board, play)].some((word) => isSlur(word));

/** The first play of the highest merit, among those that form no slur. */
export function bestBy(
  board: Board,
  plays: readonly Candidate[],
  meritOf: (play: Candidate) => number,
): Candidate | null {
  let best: Candidate | null = null;
  let bestMerit = -Infinity;
  for (const play of plays) {
    const merit = meritOf(play);
    if (merit > bestMerit && !formsSlur(board, play)) [best, bestMerit] = [play, merit];
  }
  return best;
}

export const topScorer = (board: Board, plays: readonly Candidate[]): Candidate | null =>
  bestBy(board, plays, ({ score }) => score);
