import type { ResourceNeed } from '../../core/rules.js';

/** A dictionary as a minimal word graph. Its memory is shared between threads, and never written. */
export type WordGraph = Readonly<{ arcs: Uint32Array }>;

export const BUNDLED_DICTIONARY = 'english';

/** As a game's dictionary: every word is accepted. */
export const NO_DICTIONARY = 'none';

export const dictionaryNeed: ResourceNeed<Readonly<{ dictionary: string }>> = {
  kind: 'dictionary',
  noun: 'word list',
  option: 'dictionary',
  nameForRules: ({ dictionary }) => (dictionary === NO_DICTIONARY ? null : dictionary),
  // Where any word is accepted, a bot still plays real ones.
  nameForEngine: ({ dictionary }) =>
    dictionary === NO_DICTIONARY ? BUNDLED_DICTIONARY : dictionary,
};
