import type { Change, Game } from './game.js';
import type { Rules } from './rules.js';

/** A change on its way to the store. `before` is null where it creates the game. */
export type GameChange = Change & Readonly<{ rules: Rules; before: Game | null }>;
