// Which words a game is played with. A game that has none costs nothing here.
import { rulesOf } from '../domain/catalog.js';
import type { Game } from '../domain/game.js';
import type { Situation } from '../domain/mind.js';
import type { Seat } from '../domain/rules.js';
import { situationOf } from '../domain/view.js';
import { BUNDLED_DICTIONARY, NO_DICTIONARY, type WordGraph } from '../domain/words/word-graph.js';
import type { Context } from './context.js';

type Typed = Pick<Game, 'type' | 'options'>;

const dictionaryOf = ({ type, options }: Typed): string | undefined =>
  rulesOf(type).wordplay?.dictionaryOf(options);

/** Undefined too where any word is accepted. */
function judgingDictionaryOf(game: Typed): string | undefined {
  const name = dictionaryOf(game);
  return name === NO_DICTIONARY ? undefined : name;
}

export async function requireWords({ dictionaries }: Context, game: Typed): Promise<void> {
  const name = judgingDictionaryOf(game);
  if (name !== undefined) await dictionaries.require(name, 'options.dictionary');
}

/** Undefined too where its word list has gone. */
export async function wordsOf(
  { dictionaries }: Context,
  game: Typed,
): Promise<WordGraph | undefined> {
  const name = judgingDictionaryOf(game);
  return name === undefined ? undefined : dictionaries.get(name);
}

export const hasLostWords = async (context: Context, game: Typed): Promise<boolean> =>
  judgingDictionaryOf(game) !== undefined && (await wordsOf(context, game)) === undefined;

/** What a mind is given. Where any word is accepted, it still plays real ones. */
export async function situationIn(
  { dictionaries }: Context,
  game: Typed,
  state: unknown,
  seat: Seat,
): Promise<Situation> {
  const situation = situationOf(rulesOf(game.type), game.options, state, seat);
  const name = dictionaryOf(game);
  if (name === undefined) return situation;
  return {
    ...situation,
    words: await dictionaries.get(name === NO_DICTIONARY ? BUNDLED_DICTIONARY : name),
  };
}
