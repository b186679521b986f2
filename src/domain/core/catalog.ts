import { GAME_TYPES } from '../games/built-in.js';
import type { Game } from './game.js';
import { checkedRules } from '../games/own/check-definition.js';
import type { GameType } from '../games/own/define-game.js';
import { unregisteredRules } from '../games/own/unregistered.js';
import type { Rules } from './rules.js';

type StoredGame = Pick<Game, 'type' | 'position'>;

/** The game types of one server: the built-in ones, then its caller's. */
export class Catalog {
  readonly types: readonly Rules[];
  readonly names: readonly string[];
  readonly #byName: ReadonlyMap<string, Rules>;

  /** Throws a `DefinitionError` for a faulty game. */
  constructor(own: readonly GameType[] = []) {
    if (!Array.isArray(own)) throw new TypeError('The option "games" must be a list of games.');
    const types = [...GAME_TYPES];
    for (const [index, game] of own.entries()) {
      const taken = types.map(({ type }) => type);
      types.push(checkedRules(game, index, taken));
    }
    this.types = types;
    this.names = this.types.map(({ type }) => type);
    this.#byName = new Map(this.types.map((rules) => [rules.type, rules]));
  }

  find(type: string): Rules | undefined {
    return this.#byName.get(type);
  }

  /** For a type that is known to be here, such as that of an order which has been checked. */
  rulesOf(type: string): Rules {
    const rules = this.find(type);
    if (rules === undefined) throw new Error(`No rules are registered for the game type ${type}.`);
    return rules;
  }

  /** Undefined where this server lacks the game's rules. Another node or a later start may have them. */
  rulesToPlay({ type, position }: StoredGame): Rules | undefined {
    const rules = this.find(type);
    return rules?.canContinue?.(position.state) === false ? undefined : rules;
  }

  /** Any stored game can be shown. */
  rulesToShow(game: StoredGame): Rules {
    return this.rulesToPlay(game) ?? unregisteredRules(game.type);
  }
}
