import type { Board } from '../board.js';
import { leavingNote } from '../cards/leaving-note.js';
import { logLines } from '../cards/words.js';
import PokerBoard from './PokerBoard.vue';
import type { PokerGame } from './table.js';
import { moveText } from './words.js';

export const board: Board<PokerGame> = {
  component: PokerBoard,
  hasSecrets: true,
  drawsSeats: true,
  moveText,
  logLines,
  leavingNote: (game, seats) => leavingNote(game, seats, (seat) => game.state.totals[seat] ?? 0),
};
