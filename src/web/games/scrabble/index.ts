import type { Board, GameOf } from '../board.js';
import ScrabbleBoard from './ScrabbleBoard.vue';
import { counted } from './squares.js';
import { logLines, placeInWords } from './words.js';

export const board: Board<GameOf<'scrabble'>> = {
  component: ScrabbleBoard,
  hasSecrets: true,
  seatNote: ({ state }, seat) => counted(state.scores[seat] ?? 0, 'point'),
  moveText(move) {
    if ('word' in move) return `${move.word} ${placeInWords(move)}`;
    return move.type === 'exchange' ? `Exchange ${move.tiles}` : 'Pass';
  },
  logLines,
};
