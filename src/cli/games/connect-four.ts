import type { ConsoleGame, GameOf } from './console-game.js';

const DISCS = ['X', 'O'];

export const consoleConnectFour: ConsoleGame<GameOf<'connect-four'>> = {
  position: ({ state }) => [
    ...state.board.map((row) => row.map((seat) => (seat === null ? '.' : DISCS[seat])).join(' ')),
    '0 1 2 3 4 5 6',
  ],
  prompt: ({ you }) => `Drop your ${DISCS[you?.seat ?? 0]} in a column (0 for the 1st, up to 6):`,
  readMove: (line) => (/^[0-6]$/.test(line) ? { type: 'drop', column: Number(line) } : null),
  moveText: ({ column }) => String(column),
};
