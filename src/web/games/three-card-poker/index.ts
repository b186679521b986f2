import type { Board } from '../board.js';
import type { ThreeCardGame } from './table.js';
import ThreeCardBoard from './ThreeCardBoard.vue';
import { moveText } from './words.js';

export const board: Board<ThreeCardGame> = {
  component: ThreeCardBoard,
  hasSecrets: true,
  drawsSeats: true,
  moveText,
};
