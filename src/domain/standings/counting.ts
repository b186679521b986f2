// Which finished games count where. The commit that ends a game, its removal and every recount ask
// here, so that they agree.
import type { Visibility } from '../core/game.js';

/** What decides where a finished game counts. */
export type CountingFacts = Readonly<{ visibility: Visibility; selfResigned: boolean }>;

type Counting = Readonly<{
  /** In its players' tallies and head-to-head records, and on their own back end's boards. */
  inRecords: boolean;
  /** On the boards that everybody sees. */
  onLeaderboards: boolean;
}>;

const NOWHERE: Counting = { inRecords: false, onLeaderboards: false };
const UNRANKED: Counting = { inRecords: true, onLeaderboards: false };
const EVERYWHERE: Counting = { inRecords: true, onLeaderboards: true };

export function whereCounted({ visibility, selfResigned }: CountingFacts): Counting {
  // Any count that moved would tell that a private game was played.
  if (visibility === 'private') return NOWHERE;
  // Such a win is free. A back end may only have relayed it, but anybody can be a back end.
  return selfResigned ? UNRANKED : EVERYWHERE;
}
