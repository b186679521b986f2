// Whether a word may lie where a play puts it, and which tiles it takes. It needs no secret but the rack.
import { refuse, type IllegalMove } from '../../core/rules.js';
import {
  CENTRE,
  DIRECTIONS,
  isOnBoard,
  isTaken,
  letterAt,
  placeInWords,
  SIZE,
  squareName,
  stepped,
  tilesOn,
  withLetter,
  type Board,
  type Square,
} from './board.js';
import type { LastPlay, Play } from './schemas.js';
import { runThrough, scorePlay } from './scoring.js';
import { BLANK, tilesOf, without } from './tiles.js';

/** A letter of the main word, in upper case, on its square. */
type Slot = Readonly<{ square: Square; letter: string; index: number }>;

export type Placement = Omit<LastPlay, 'seat'> &
  Readonly<{
    /** With the new tiles on it. */
    board: Board;
    /** The main word as the board shows it. */
    word: string;
    /** Those that leave the rack. */
    tiles: string;
    /** Where in the word the new blanks are. */
    blanks: readonly number[];
  }>;

function fitRefusal(board: Board, play: Play, slots: readonly Slot[]): IllegalMove | null {
  const word = play.word.toUpperCase();
  if (!isOnBoard(play))
    return refuse('off-board', `${word} starts off the board, which is ${SIZE} squares each way.`);
  if (!slots.every(({ square }) => isOnBoard(square)))
    return refuse('off-board', `${word} ${placeInWords(play, play.direction)} runs off the board.`);
  const clash = slots.find(
    ({ square, letter }) =>
      isTaken(board, square) && letterAt(board, square).toUpperCase() !== letter,
  );
  if (clash) {
    const held = letterAt(board, clash.square).toUpperCase();
    return refuse(
      'clashes-with-board',
      `${word} needs ${clash.letter} at ${squareName(clash.square)}, where the board has ${held}.`,
    );
  }
  const laid = slots.reduce((next, { square, letter }) => withLetter(next, square, letter), board);
  const run = runThrough(laid, play, play.direction);
  if (run.length === word.length) return null;
  const whole = run.map((square) => letterAt(laid, square).toUpperCase()).join('');
  return refuse(
    'incomplete-word',
    `With the tiles at its ends, ${word} makes ${whole}. Give the whole word, from ${squareName(run[0] ?? play)}.`,
  );
}

const touchesTile = (board: Board, square: Square): boolean =>
  DIRECTIONS.some((direction) =>
    [-1, 1].some((steps) => isTaken(board, stepped(square, direction, steps))),
  );

function contactRefusal(board: Board, squares: readonly Square[]): IllegalMove | null {
  if (squares.length === 0)
    return refuse('no-tiles-placed', 'That word is on the board already. Add at least one tile.');
  if (tilesOn(board) !== '') {
    return squares.some((square) => touchesTile(board, square))
      ? null
      : refuse('not-connected', 'A word must use or touch a tile that is already on the board.');
  }
  if (!squares.some(({ row, column }) => row === CENTRE && column === CENTRE)) {
    return refuse('not-through-centre', 'The first word must cover the centre square, H8.');
  }
  return squares.length > 1 ? null : refuse('word-too-short', 'A word has at least two letters.');
}

/** Naming a blank that is on the board already does no harm. */
function blanksRefusal(board: Board, play: Play, slots: readonly Slot[]): IllegalMove | null {
  for (const index of play.blanks ?? []) {
    const slot = slots[index];
    if (slot === undefined) {
      return refuse(
        'misplaced-blank',
        `"blanks" has ${index}, but the word's letters count from 0 to ${slots.length - 1}.`,
      );
    }
    if (letterAt(board, slot.square) === slot.letter) {
      return refuse(
        'misplaced-blank',
        `The ${slot.letter} at ${squareName(slot.square)} is on the board already, and is no blank.`,
      );
    }
  }
  return null;
}

/** The new letters as the board will show them. Unless told, a rack's own letters go first. */
function lettersFor(rack: string, { blanks }: Play, fresh: readonly Slot[]): string {
  let left = rack;
  let letters = '';
  for (const { letter, index } of fresh) {
    const isBlank = blanks?.includes(index) ?? (!left.includes(letter) && left.includes(BLANK));
    left = without(left, isBlank ? BLANK : letter);
    letters += isBlank ? letter.toLowerCase() : letter;
  }
  return letters;
}

export function rackRefusal(rack: string, tiles: string): IllegalMove | null {
  const lacking = Array.from(without(tiles, rack), (tile) => (tile === BLANK ? 'a blank' : tile));
  return lacking.length === 0
    ? null
    : refuse('tiles-not-in-rack', `The rack ${rack} lacks ${lacking.join(', ')}.`);
}

/** Checks and scores a play by every rule but the dictionary. */
export function place(board: Board, rack: string, play: Play): Placement | IllegalMove {
  const slots = Array.from(play.word.toUpperCase(), (letter, index) => ({
    square: stepped(play, play.direction, index),
    letter,
    index,
  }));
  const fresh = slots.filter(({ square }) => !isTaken(board, square));
  const squares = fresh.map(({ square }) => square);
  const letters = lettersFor(rack, play, fresh);
  const tiles = tilesOf(letters);
  const refusal =
    fitRefusal(board, play, slots) ??
    contactRefusal(board, squares) ??
    blanksRefusal(board, play, slots) ??
    rackRefusal(rack, tiles);
  if (refusal) return refusal;

  const after = squares.reduce(
    (laid, square, nth) => withLetter(laid, square, letters.charAt(nth)),
    board,
  );
  return {
    ...scorePlay(board, after, squares, play.direction),
    board: after,
    word: slots.map(({ square }) => letterAt(after, square)).join(''),
    tiles,
    blanks: fresh.filter((_slot, nth) => tiles[nth] === BLANK).map(({ index }) => index),
  };
}
