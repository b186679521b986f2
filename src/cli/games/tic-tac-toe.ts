import type { ConsoleGame, GameOf } from './console-game.js';

export const consoleTicTacToe: ConsoleGame<GameOf<'tic-tac-toe'>> = {
  position: ({ state }) =>
    [0, 3, 6].map((first) =>
      [first, first + 1, first + 2].map((cell) => ` ${state.board[cell] ?? cell} `).join('|'),
    ),
  prompt: ({ you }) => `Place your ${you?.seat === 0 ? 'X' : 'O'} (0 to 8):`,
  readMove: (line) => (/^[0-8]$/.test(line) ? { type: 'place', cell: Number(line) } : null),
  moveText: ({ cell }) => String(cell),
};
