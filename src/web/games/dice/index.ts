import type { Board, GameOf } from '../board.js';
import DiceBoard from './DiceBoard.vue';
import { logLines } from './log-lines.js';

export const board: Board<GameOf<'dice'>> = {
  component: DiceBoard,
  drawsSeats: true,
  moveText: () => 'Roll',
  logLines,
};
