import { Catalog } from '../core/catalog.js';
import type { Rules } from '../core/rules.js';
import { GAME_TYPES } from './built-in.js';
import { checkedRules } from './own/check-definition.js';
import type { GameType } from '../core/define-game.js';
import { unregisteredRules } from './own/unregistered.js';

/** The built-in types, then the caller's own. Throws a `DefinitionError` for a faulty game. */
export function catalogOf(
  own: readonly GameType[] = [],
  builtIn: readonly Rules[] = GAME_TYPES,
): Catalog {
  if (!Array.isArray(own)) throw new TypeError('The option "games" must be a list of games.');
  const types = [...builtIn];
  for (const [index, game] of own.entries()) types.push(checkedRules(game, index, types));
  return new Catalog(types, unregisteredRules);
}
