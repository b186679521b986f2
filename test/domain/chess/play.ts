import { chess } from '../../../src/domain/games/chess/rules.js';
import { DRAW_MOVES } from '../../../src/domain/games/chess/schemas.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { accepted } from '../../support/domain.js';

const turnIn = (state) => chess.view(state, null).turn;

export const startFrom = (fen) =>
  chess.setup(chess.schemas.options.parse(fen ? { preset: { fen } } : {}), 2).state;

/** A word is a move's notation, or the type of an offer, answer or claim. */
export const moveFrom = (word) =>
  DRAW_MOVES.includes(word) ? { type: word } : { type: 'move', notation: word };

export const attempt = (state, word) => chess.apply(state, turnIn(state), moveFrom(word));

export const played = (start, words) =>
  words.split(' ').reduce((state, word) => accepted(attempt(state, word)).state, start);

export const movesIn = (state) =>
  chess.legalMoves(state, turnIn(state)).filter(({ type }) => type === 'move');

export const observationIn = (state) => observationOf(chess, {}, state, turnIn(state));
