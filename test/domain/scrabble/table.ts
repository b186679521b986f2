import { EMPTY_BOARD } from '../../../src/domain/games/scrabble/board.js';
import { scrabble } from '../../../src/domain/games/scrabble/rules.js';
import { gameLogOf, tableOf, transcriptOf } from '../../../src/domain/core/transcript.js';
import { play } from '../../../src/domain/core/turns.js';
import { viewEntry } from '../../../src/domain/core/view.js';
import { accepted, newGame, ENTRY_CONTEXT } from '../../support/domain.js';

const placing = (direction) => (row, column, word, blanks?) => ({
  type: 'play',
  row,
  column,
  direction,
  word,
  ...(blanks && { blanks }),
});

export const across = placing('across');
export const down = placing('down');
export const exchange = (tiles) => ({ type: 'exchange', tiles });
export const PASS = { type: 'pass' };

export const boardWith = (rows) => EMPTY_BOARD.map((empty, row) => rows[row] ?? empty);

export const gameWith = (racks, board = EMPTY_BOARD, dictionary = 'none') =>
  newGame(scrabble, { seats: racks.length, options: { dictionary, preset: { board, racks } } });

export const attempt = (game, move, words?) =>
  play(
    scrabble,
    game,
    { seat: game.position.state.turn, move: scrabble.schemas.move.parse(move) },
    { ...ENTRY_CONTEXT, resource: words },
  );

export function after(start, ...moves) {
  const entries = [];
  let game = start;
  for (const move of moves) {
    const change = accepted(attempt(game, move));
    entries.push(...change.entries);
    game = change.game;
  }
  return { game, entries, ...game.position };
}

/** The history and every export, as one viewer gets them. */
export function recordsOf({ game, entries }, viewer) {
  const history = entries.map((entry) => viewEntry(scrabble, entry, viewer));
  return {
    history,
    text: transcriptOf(scrabble, game, history),
    csv: tableOf(scrabble, game, history, []),
    gcg: scrabble.fileFormat.write(gameLogOf(scrabble, game, history, viewer)),
  };
}
