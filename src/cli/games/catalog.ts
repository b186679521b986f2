import { CommandError } from '../command-error.js';
import { withPauses } from './between-hands.js';
import { consoleBlackjack } from './blackjack.js';
import { consoleChess } from './chess.js';
import { consoleConnectFour } from './connect-four.js';
import type { ConsoleGame } from './console-game.js';
import { consoleDice } from './dice.js';
import { consolePoker } from './poker.js';
import { consoleScrabble } from './scrabble.js';
import { consoleSlots } from './slots.js';
import { consoleThreeCardPoker } from './three-card-poker.js';
import { consoleTicTacToe } from './tic-tac-toe.js';

const CONSOLE_GAMES = new Map<string, ConsoleGame>([
  ['dice', consoleDice],
  ['tic-tac-toe', consoleTicTacToe],
  ['connect-four', consoleConnectFour],
  ['chess', consoleChess],
  ['texas-holdem', withPauses(consolePoker)],
  ['omaha', withPauses(consolePoker)],
  ['three-card-poker', withPauses(consoleThreeCardPoker)],
  ['blackjack', withPauses(consoleBlackjack)],
  ['slots', consoleSlots],
  ['scrabble', consoleScrabble],
]);

export const CONSOLE_TYPES: readonly string[] = [...CONSOLE_GAMES.keys()];

export function consoleGameOf(type: string): ConsoleGame {
  const consoleGame = CONSOLE_GAMES.get(type);
  if (consoleGame !== undefined) return consoleGame;
  throw new CommandError(
    `This console cannot play ${type}. It plays: ${CONSOLE_TYPES.join(', ')}.`,
  );
}
