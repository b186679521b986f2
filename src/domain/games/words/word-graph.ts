/** A dictionary as a minimal word graph. Its memory is shared between threads, and never written. */
export type WordGraph = Readonly<{ arcs: Uint32Array }>;

export const BUNDLED_DICTIONARY = 'english';

/** As a game's dictionary: every word is accepted. */
export const NO_DICTIONARY = 'none';
