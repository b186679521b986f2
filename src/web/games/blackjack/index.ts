import type { Board } from '../board.js';
import BlackjackBoard from './BlackjackBoard.vue';
import { moveText, type BlackjackGame } from './words.js';

export const board: Board<BlackjackGame> = {
  component: BlackjackBoard,
  drawsSeats: true,
  moveText,
};
