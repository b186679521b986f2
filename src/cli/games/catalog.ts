import type { GameType, ParlourClient } from '../../client/index.js';
import { BOT_LEVELS } from '../../domain/core/bots.js';
import { rulesOf } from '../../domain/games/built-in.js';
import { withoutControls } from '../../domain/core/text.js';
import { CommandError } from '../command-error.js';
import { consoleAnyGame } from './any-game/console.js';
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

/** A game type, as far as the console needs to know it. */
export type ConsoleType = Pick<GameType, 'type' | 'title' | 'seats' | 'hasHints' | 'hasReview'> &
  Readonly<{ botLevels: readonly string[]; consoleGame: ConsoleGame }>;

/** Undefined for a type that only a server can describe. */
export function builtInType(type: string): ConsoleType | undefined {
  const consoleGame = CONSOLE_GAMES.get(type);
  if (consoleGame === undefined) return undefined;
  const { title, seats, engine } = rulesOf(type);
  const thinking = {
    hasHints: engine?.hint !== undefined,
    hasReview: engine?.review !== undefined,
  };
  return { type, title, seats, ...thinking, botLevels: BOT_LEVELS, consoleGame };
}

export async function consoleTypeOf(client: ParlourClient, type: string): Promise<ConsoleType> {
  const builtIn = builtInType(type);
  if (builtIn !== undefined) return builtIn;
  const others: string[] = [];
  for await (const served of client.gameTypes()) {
    if (served.type === type) return { ...served, consoleGame: consoleAnyGame(served) };
    others.push(served.type);
  }
  throw new CommandError(
    withoutControls(
      `The server has no game "${type}". It has: ${others.join(', ')}. For a game of your own, add --game FILE.`,
    ),
  );
}
