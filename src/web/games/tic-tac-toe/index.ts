import type { Board, GameOf } from '../board.js';
import { reworded } from '../reworded.js';
import { cellName } from './cells.js';
import TicTacToeBoard from './TicTacToeBoard.vue';

const markOf = (seat: number): string => (seat === 0 ? 'X' : 'O');

const named = (cell: number): string => cellName(cell).toLowerCase();

export const board: Board<GameOf<'tic-tac-toe'>> = {
  component: TicTacToeBoard,
  seatNote: (_game, seat) => markOf(seat),
  moveText: (move) => (move.type === 'place' ? cellName(move.cell) : move.type),
  moveName({ state: { board, lastCell } }) {
    const marks = board.filter((mark) => mark !== null).length;
    return lastCell === null ? undefined : `Move ${marks}: ${named(lastCell)}`;
  },
  // The server's lines count cells from 0.
  logLines: (entry, names) =>
    reworded(entry, (event) => {
      if (event.type === 'marked')
        return `${names[event.seat]} puts ${markOf(event.seat)} in the ${named(event.cell)} cell`;
      return event.type === 'set-up' ? 'The game starts from a set position' : undefined;
    }),
};
