import type { Board } from '../board.js';
import { leavingNote } from '../cards/leaving-note.js';
import { logLines } from '../cards/words.js';
import BlackjackBoard from './BlackjackBoard.vue';
import { moveText, type BlackjackGame } from './words.js';

function staked({ state }: BlackjackGame, seat: number): number {
  const hands = state.playerHands[seat] ?? [];
  if (hands.length === 0) return state.bets[seat] ?? 0;
  return hands.reduce((sum, { bet }) => sum + bet, state.insurance[seat] ?? 0);
}

export const board: Board<BlackjackGame> = {
  component: BlackjackBoard,
  drawsSeats: true,
  moveText,
  logLines,
  leavingNote: (game, seats) => leavingNote(game, seats, (seat) => staked(game, seat)),
};
