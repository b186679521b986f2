import { blackjack } from './blackjack/rules.js';
import { chess } from './chess/rules.js';
import { connectFour } from './connect-four/rules.js';
import { dice } from './dice/rules.js';
import { omaha, texasHoldem } from './poker/rules.js';
import type { Rules } from './rules.js';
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

export const findRules = (type: string): Rules | undefined =>
  GAME_TYPES.find((rules) => rules.type === type);

/** For a type that is known to exist, such as a stored game's. */
export function rulesOf(type: string): Rules {
  const rules = findRules(type);
  if (rules === undefined) throw new Error(`No rules are registered for the game type ${type}.`);
  return rules;
}
