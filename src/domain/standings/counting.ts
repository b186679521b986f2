// Which finished games count where. The commit that ends a game, its removal and every recount ask
// here, so that they agree.
import type { Visibility } from '../core/game.js';

/** What decides where a finished game counts. */
export type CountingFacts = Readonly<{ visibility: Visibility | 'private' }>;

type Counting = Readonly<{
  /** In its players' tallies and head-to-head records. */
  inRecords: boolean;
  onLeaderboards: boolean;
}>;

const NOWHERE: Counting = { inRecords: false, onLeaderboards: false };
const EVERYWHERE: Counting = { inRecords: true, onLeaderboards: true };

export function whereCounted({ visibility }: CountingFacts): Counting {
  // Any count that moved would tell that a private game was played.
  return visibility === 'private' ? NOWHERE : EVERYWHERE;
}
