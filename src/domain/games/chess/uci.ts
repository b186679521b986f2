import type { UciAdapter } from '../../core/uci-adapter.js';
import { answerOrGiveUp } from './answers.js';
import type { Move, Options, View } from './schemas.js';
import { boardAfter } from './trail.js';
import { uciOf } from './write-move.js';

export const uci: UciAdapter<Options, View, Move> = {
  position: ({ view: { trail } }) =>
    trail.moves === '' ? `fen ${trail.fen}` : `fen ${trail.fen} moves ${trail.moves}`,
  move: answerOrGiveUp,
  async judge({ view }, move, search) {
    if (move.type !== 'move') return null;
    const { findingOf, judgedMove, judgementOf } = await import('./judgement.js');
    const board = boardAfter(view.trail);
    const notation = uciOf(judgedMove(board, move));
    const best = await search();
    const played = best.bestMove === notation ? best : await search(notation);
    return judgementOf(board, findingOf(board, played), findingOf(board, best));
  },
};
