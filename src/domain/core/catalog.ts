import type { Game } from './game.js';
import type { Rules } from './rules.js';

type StoredGame = Pick<Game, 'type' | 'position'>;

/** Gives rules that can show, but not play, a stored game of any type. */
type StandIn = (type: string, state?: unknown) => Rules;

const formatOf = (state: unknown): number | undefined =>
  (state as Readonly<{ format?: number }>).format;

/** False for a state of another format, such as one that could not be upgraded. */
export function canPlayFrom(rules: Rules, state: unknown): boolean {
  const { format = 1 } = rules;
  return (formatOf(state) ?? format) === format && rules.canContinue?.(state) !== false;
}

/** The game types of one server. */
export class Catalog {
  readonly types: readonly Rules[];
  readonly names: readonly string[];
  readonly #byName: ReadonlyMap<string, Rules>;
  readonly #standInFor: StandIn;

  constructor(types: readonly Rules[], standInFor: StandIn) {
    this.types = types;
    this.names = types.map(({ type }) => type);
    this.#byName = new Map(types.map((rules) => [rules.type, rules]));
    this.#standInFor = standInFor;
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

  /** For showing the options of a type that may be gone. */
  rulesOrStandIn(type: string): Rules {
    return this.find(type) ?? this.#standInFor(type);
  }

  /** Undefined where this server lacks the game's rules. Another node or a later start may have them. */
  rulesToPlay({ type, position }: StoredGame): Rules | undefined {
    const rules = this.find(type);
    return rules && canPlayFrom(rules, position.state) ? rules : undefined;
  }

  /** Any stored game can be shown. */
  rulesToShow(game: StoredGame): Rules {
    return this.rulesToPlay(game) ?? this.#standInFor(game.type, game.position.state);
  }

  /** A state that has just been read from the store, in the format that its rules now make. */
  upgraded(type: string, state: unknown): unknown {
    const rules = this.find(type);
    const stored = formatOf(state);
    if (rules?.upgrade === undefined || stored === undefined) return state;
    return stored < (rules.format ?? 1) ? rules.upgrade(state, stored) : state;
  }
}
