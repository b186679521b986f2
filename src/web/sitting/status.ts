import type { Game } from '../../client/index.js';
import { namesOf } from '../games/board.js';
import { resultOf } from './results.js';

export { resultOf };

export const hasLeft = ({ players }: Game, heldSeats: readonly number[]): boolean =>
  heldSeats.length > 0 && heldSeats.every((seat) => players[seat]?.hasLeft);

/** One line on how a game stands, for whoever holds `heldSeats`. */
export function statusOf(game: Game, heldSeats: readonly number[]): string {
  if (game.status !== 'active') return resultOf(game);
  if (hasLeft(game, heldSeats)) return 'You have left, and the others play on';
  const names = namesOf(game);
  const own = heldSeats.find((seat) => game.toAct.includes(seat));
  if (own === undefined) return `Waiting for ${game.toAct.map((seat) => names[seat]).join(', ')}`;
  // One click rolls for everybody at this screen.
  return heldSeats.length === 1 || game.type === 'dice' ? 'Your turn' : `${names[own]}'s turn`;
}
