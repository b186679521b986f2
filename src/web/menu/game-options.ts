// A game's own options as a form has them, for one game or for all those of a tournament.
import type { Game, GameType } from '../../client/index.js';
import { objectOf, type Draft } from '../schema-form/fields.js';
import { numberOptionsOf, ownOptionsOf, pageOptionsOf } from './choices.js';

export type OptionsForm = {
  /** As typed. An empty box is left to the server's default. */
  numbers: Record<string, number | ''>;
  /** For a game of one's own. */
  own: Draft;
  dictionary: string | undefined;
  clock: Game['clock'];
};

export const firstOptionsOf = (described: GameType): OptionsForm => ({
  numbers: Object.fromEntries(numberOptionsOf(described).map(({ name, usual }) => [name, usual])),
  own: {},
  dictionary: undefined,
  clock: undefined,
});

export const optionsOf = (
  described: GameType,
  { numbers, own, dictionary }: OptionsForm,
): object => ({
  ...pageOptionsOf(described),
  ...Object.fromEntries(Object.entries(numbers).filter(([, value]) => value !== '')),
  dictionary,
  ...objectOf(ownOptionsOf(described), own),
});
