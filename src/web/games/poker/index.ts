import type { Board } from '../board.js';
import PokerBoard from './PokerBoard.vue';
import type { PokerGame } from './table.js';
import { moveText } from './words.js';

export const board: Board<PokerGame> = {
  component: PokerBoard,
  hasSecrets: true,
  drawsSeats: true,
  moveText,
};
