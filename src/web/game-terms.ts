// What somebody should know of a game before they sit down, in their words.
import type { Game, Tournament } from '../client/index.js';
import { knownTypes } from './api/game-types.js';
import { counted } from './archive/counted.js';
import { capitalised } from './capitalised.js';
import { clockWords } from './duration-words.js';

type Options = Readonly<Record<string, unknown>>;

const figure = (value: unknown): string => Number(value).toLocaleString('en');

/** By the option that calls for it. */
const OPTION_WORDS: Readonly<Record<string, (options: Options) => string | false>> = {
  target: ({ target }) => `First to ${figure(target)}`,
  dice: ({ dice }) => dice === 'manual' && 'Real dice, typed in',
  dictionary: ({ dictionary }) =>
    dictionary === 'none' ? 'Any word goes' : `${capitalised(String(dictionary))} dictionary`,
  bigBlind: ({ smallBlind, bigBlind }) => `Blinds ${figure(smallBlind)} and ${figure(bigBlind)}`,
  maxBet: ({ minBet, maxBet }) => `Bets from ${figure(minBet)} to ${figure(maxBet)}`,
  buyIn: ({ buyIn }) => `Buy-in ${counted(Number(buyIn), 'chip')}`,
  hands: ({ hands }) => counted(Number(hands), 'hand'),
};

const optionTerms = (options: Options): (string | false)[] =>
  Object.entries(OPTION_WORDS).map(
    ([name, inWords]) => ['number', 'string'].includes(typeof options[name]) && inWords(options),
  );

export function termsOf(game: Game | Tournament): string[] {
  const described = knownTypes.value?.find(({ type }) => type === game.type);
  return [
    game.visibility === 'private' && 'Private',
    game.clock ? clockWords(game.clock) : 'No clock',
    game.rated ? 'Rated' : described?.hasRatings === true && 'Not rated',
    ...optionTerms(game.options as Options),
    'wallet' in game && game.wallet && 'The buy-in comes from your wallet',
    described?.hasHints === true && (game.hints ? 'Hints allowed' : 'No hints'),
    'takebacks' in game && game.takebacks === true && 'Takebacks allowed',
  ].filter((term) => term !== false);
}
