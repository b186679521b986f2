import type { Board, GameOf } from '../board.js';
import ConnectFourBoard from './ConnectFourBoard.vue';
import { columnName, discName } from './discs.js';

export const board: Board<GameOf<'connect-four'>> = {
  component: ConnectFourBoard,
  seatNote: (_game, seat) => `Plays the ${discName(seat)}s`,
  moveText: (move) => (move.type === 'drop' ? columnName(move.column) : move.type),
};
