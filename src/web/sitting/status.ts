import type { Game } from '../../client/index.js';
import { namesOf } from '../games/board.js';

const SILENT_REASONS = ['quit', 'hands-played', 'last-seat', 'no-person-left'];

export function resultOf({ outcome, message, status }: Game): string {
  if (outcome === null) return message;
  const headline = outcome.result === 'none' && status === 'finished' ? 'Game over' : message;
  return SILENT_REASONS.includes(outcome.reason)
    ? headline
    : `${headline} (${outcome.reason.replaceAll('-', ' ')})`;
}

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
