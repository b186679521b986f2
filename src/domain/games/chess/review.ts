import type { ReviewSettings } from '../../core/rules-engine.js';
import { boardFrom } from './fen.js';
import type { Move, Options } from './schemas.js';
import { turnOf, type State } from './state.js';

export const review: ReviewSettings<Options, State, Move> = {
  version: 1,
  // Two pawns behind.
  lostAt: -0.34,
  labelOf(state, move) {
    const written = move.type === 'move' ? (move.san ?? move.notation) : move.type;
    return `${boardFrom(state.fen).moveNumber}${turnOf(state) === 0 ? '.' : '…'}${written}`;
  },
  optionsAt: ({ fen }) => ({ preset: { fen } }),
};
