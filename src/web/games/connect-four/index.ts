import type { Board, GameOf } from '../board.js';
import ConnectFourBoard from './ConnectFourBoard.vue';
import { discName } from './discs.js';

export const board: Board<GameOf<'connect-four'>> = {
  component: ConnectFourBoard,
  seatNote: (_game, seat) => `Plays the ${discName(seat)}s`,
  moveText: (move) => (move.type === 'drop' ? `Column ${move.column}` : move.type),
};
