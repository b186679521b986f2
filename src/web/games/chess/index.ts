import type { Board, GameOf } from '../board.js';
import ChessBoard from './ChessBoard.vue';
import { DRAW_MOVES, isDrawMove } from './moves.js';

export const board: Board<GameOf<'chess'>> = {
  component: ChessBoard,
  seatNote: (_game, seat) => (seat === 0 ? 'White' : 'Black'),
  moveText(move) {
    if (move.type === 'move') return move.san ?? move.notation;
    return isDrawMove(move.type) ? DRAW_MOVES[move.type] : move.type;
  },
  moveName(_game, { events: [event], lines }) {
    if (event?.type !== 'moved') return lines[0];
    return `${event.number}${event.seat === 0 ? '.' : '…'}${event.san}`;
  },
};
