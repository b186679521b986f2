import { blackjack } from './blackjack/rules.js';
import { chess } from './chess/rules.js';
import { connectFour } from './connect-four/rules.js';
import { dice } from './dice/rules.js';
import { omaha, texasHoldem } from './poker/rules.js';
import type { Rules } from '../core/rules.js';
import { scrabble } from './scrabble/rules.js';
import { slots } from './slots/rules.js';
import { threeCardPoker } from './three-card-poker/rules.js';
import { ticTacToe } from './tic-tac-toe/rules.js';

export const GAME_TYPES: readonly Rules[] = [
  dice,
  ticTacToe,
  connectFour,
  chess,
  texasHoldem,
  omaha,
  threeCardPoker,
  blackjack,
  slots,
  scrabble,
];

export const DEFAULT_TYPE: string = dice.type;

/** For the console and the bots' threads. A server has a `Catalog`. */
export function rulesOf(type: string): Rules {
  const rules = GAME_TYPES.find((known) => known.type === type);
  if (rules === undefined) throw new Error(`${type} is not a built-in game type.`);
  return rules;
}
