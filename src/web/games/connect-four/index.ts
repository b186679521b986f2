import type { Board, GameOf } from '../board.js';
import { reworded } from '../reworded.js';
import ConnectFourBoard from './ConnectFourBoard.vue';
import { columnName, discName } from './discs.js';

const named = (column: number): string => columnName(column).toLowerCase();

export const board: Board<GameOf<'connect-four'>> = {
  component: ConnectFourBoard,
  seatNote: (_game, seat) => `Plays the ${discName(seat)}s`,
  moveText: (move) => (move.type === 'drop' ? columnName(move.column) : move.type),
  moveName({ state: { board, lastDrop } }) {
    const discs = board.flat().filter((seat) => seat !== null).length;
    return lastDrop === null ? undefined : `Move ${discs}: ${named(lastDrop.column)}`;
  },
  // The server's lines count columns from 0.
  logLines: (entry, names) =>
    reworded(entry, (event) => {
      if (event.type === 'dropped')
        return `${names[event.seat]} drops a disc in ${named(event.column)}`;
      return event.type === 'set-up' ? 'The game starts from a set position' : undefined;
    }),
};
