// The board of any game that has none of its own.
import type { Board } from '../board.js';
import PlainBoard from './PlainBoard.vue';
import { moveText } from './words.js';

// Whether the game has secrets is not known here, so a shared screen is covered.
export const board: Board = { component: PlainBoard, hasSecrets: true, moveText };
