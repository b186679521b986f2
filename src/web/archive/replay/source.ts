import type { GameRef, ParlourClient } from '../../../client/index.js';

/** A game, and the client through whose eyes it is seen. */
export type Source = Readonly<{ client: ParlourClient; game: GameRef }>;
