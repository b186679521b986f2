import type { Board, GameOf } from '../board.js';
import ScrabbleBoard from './ScrabbleBoard.vue';
import { counted, squareName } from './squares.js';

export const board: Board<GameOf<'scrabble'>> = {
  component: ScrabbleBoard,
  hasSecrets: true,
  seatNote: ({ state }, seat) => counted(state.scores[seat] ?? 0, 'point'),
  moveText(move) {
    if ('word' in move) return `${move.word} ${move.direction} from ${squareName(move)}`;
    return move.type === 'exchange' ? `Exchange ${move.tiles}` : 'Pass';
  },
};
