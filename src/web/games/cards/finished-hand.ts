import type { GameOf } from '../board.js';

export type TableGame = GameOf<'texas-holdem' | 'omaha' | 'blackjack' | 'three-card-poker'>;

/** Such a table comes only from the API. It never waits, so it has no finished hand to hold. */
export const dealsAtOnce = ({ options }: TableGame): boolean => options.deal !== 'when-ready';

/** The finished hand that lies on the table. `isIdle` says that the next has nothing to show yet. */
export function finishedHand<Shown extends TableGame>(
  game: Shown,
  isIdle: boolean,
): Shown['state']['lastHand'] | null {
  const isShown = game.state.paused || game.status !== 'active' || (isIdle && dealsAtOnce(game));
  return isShown ? game.state.lastHand : null;
}
