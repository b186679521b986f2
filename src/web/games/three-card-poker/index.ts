import type { Board } from '../board.js';
import { leavingNote } from '../cards/leaving-note.js';
import { logLines } from '../cards/words.js';
import type { ThreeCardGame } from './table.js';
import ThreeCardBoard from './ThreeCardBoard.vue';
import { moveText } from './words.js';

function staked({ state }: ThreeCardGame, seat: number): number {
  const bets = state.bets[seat];
  return bets ? bets.ante + bets.pairPlus + bets.play : 0;
}

export const board: Board<ThreeCardGame> = {
  component: ThreeCardBoard,
  hasSecrets: true,
  drawsSeats: true,
  moveText,
  logLines,
  leavingNote: (game, seats) => leavingNote(game, seats, (seat) => staked(game, seat)),
};
