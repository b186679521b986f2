import type { ConsoleGame, GameOf } from './console-game.js';
import { asBet, rangeText, readTableMove } from './table-moves.js';

export const consoleSlots: ConsoleGame<GameOf<'slots'>> = {
  position: ({ state }) => (state.lastSpin === null ? [`Chips: ${state.stacks[0]}`] : []),
  prompt: ({ you }) =>
    `Your stake (${rangeText('spin', you?.legal[0] ?? {})}; spin alone repeats it):`,
  readMove: (line, { state, options }) =>
    readTableMove(
      { spin: ([amount = state.lastSpin?.amount ?? options.minBet]) => ({ type: 'spin', amount }) },
      asBet('spin', line),
    ),
  moveText: ({ amount }) => `spin ${amount}`,
};
