import { namesOf, type GameOf } from '../board.js';
import type { TableGame } from './finished-hand.js';
import { chips } from './words.js';

/** `staked` gives what a seat has bet in the unfinished hand. */
export function leavingNote(
  game: TableGame | GameOf<'slots'>,
  seats: readonly number[],
  staked: (seat: number) => number = () => 0,
): string {
  const stackText = (seat: number): string => chips(game.state.stacks[seat] ?? 0);
  const atStake = seats.reduce((sum, seat) => sum + staked(seat), 0);
  const [only = 0, ...others] = seats;
  if (others.length === 0) {
    const loss = atStake > 0 ? `, and lose the ${chips(atStake)} bet in this hand` : '';
    return `You leave with ${stackText(only)}${loss}.`;
  }
  const stacks = seats.map((seat) => `${namesOf(game)[seat]} has ${stackText(seat)}`).join(', ');
  return `${stacks}${atStake > 0 ? `, without the ${chips(atStake)} bet in this hand` : ''}.`;
}
