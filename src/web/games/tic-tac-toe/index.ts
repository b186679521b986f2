import type { Board, GameOf } from '../board.js';
import { cellName } from './cells.js';
import TicTacToeBoard from './TicTacToeBoard.vue';

export const board: Board<GameOf<'tic-tac-toe'>> = {
  component: TicTacToeBoard,
  seatNote: (_game, seat) => (seat === 0 ? 'X' : 'O'),
  moveText: (move) => (move.type === 'place' ? cellName(move.cell) : move.type),
};
