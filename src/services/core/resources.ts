// Which words a game is played with. A game that has none costs nothing here.
import type { Catalog } from '../../domain/core/catalog.js';
import type { Game } from '../../domain/core/game.js';
import type { Observation } from '../../domain/core/engine.js';
import type { Seat } from '../../domain/core/rules.js';
import { observationOf } from '../../domain/core/view.js';
import {
  BUNDLED_DICTIONARY,
  NO_DICTIONARY,
  type WordGraph,
} from '../../domain/games/words/word-graph.js';
import type { Context } from '../context.js';

type Typed = Pick<Game, 'type' | 'options'>;

const dictionaryOf = (catalog: Catalog, { type, options }: Typed): string | undefined =>
  catalog.find(type)?.wordplay?.dictionaryOf(options);

/** Undefined too where any word is accepted. */
function judgingDictionaryOf(catalog: Catalog, game: Typed): string | undefined {
  const name = dictionaryOf(catalog, game);
  return name === NO_DICTIONARY ? undefined : name;
}

export async function requireWords({ catalog, dictionaries }: Context, game: Typed): Promise<void> {
  const name = judgingDictionaryOf(catalog, game);
  if (name !== undefined) await dictionaries.require(name, 'options.dictionary');
}

/** Undefined too where its word list has gone. */
export async function wordsOf(
  { catalog, dictionaries }: Context,
  game: Typed,
): Promise<WordGraph | undefined> {
  const name = judgingDictionaryOf(catalog, game);
  return name === undefined ? undefined : dictionaries.get(name);
}

export const hasLostWords = async (context: Context, game: Typed): Promise<boolean> =>
  judgingDictionaryOf(context.catalog, game) !== undefined &&
  (await wordsOf(context, game)) === undefined;

/** What a mind is given. Where any word is accepted, it still plays real ones. */
export async function observationIn(
  { catalog, dictionaries }: Context,
  game: Typed,
  state: unknown,
  seat: Seat,
): Promise<Observation> {
  const observation = observationOf(catalog.rulesOf(game.type), game.options, state, seat);
  const name = dictionaryOf(catalog, game);
  if (name === undefined) return observation;
  return {
    ...observation,
    words: await dictionaries.get(name === NO_DICTIONARY ? BUNDLED_DICTIONARY : name),
  };
}
