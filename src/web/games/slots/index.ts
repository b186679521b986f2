import type { Board, GameOf } from '../board.js';
import { leavingNote } from '../cards/leaving-note.js';
import { chips } from '../cards/words.js';
import SlotsBoard from './SlotsBoard.vue';

export const board: Board<GameOf<'slots'>> = {
  component: SlotsBoard,
  seatNote: ({ state }, seat) => chips(state.stacks[seat] ?? 0),
  leavingNote,
  moveText: (move) => (move.type === 'spin' ? `Spin for ${chips(move.amount)}` : move.type),
};
