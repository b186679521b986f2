import type { Game } from '../../client/index.js';
import { namesOf } from '../games/board.js';
import { listed, resultOf } from './results.js';

export const hasLeft = ({ players }: Game, heldSeats: readonly number[]): boolean =>
  heldSeats.length > 0 && heldSeats.every((seat) => players[seat]?.hasLeft);

/** Whether anybody plays, or is to play, at another screen. */
export const hasCompany = ({ players }: Game, heldSeats: readonly number[]): boolean =>
  players.some(({ seat, kind }) => kind !== 'bot' && !heldSeats.includes(seat));

/** Whether a card table keeps a finished hand until its people are ready for the next. */
export const isPaused = (game: Game): boolean =>
  'wallet' in game && 'paused' in game.state && game.state.paused === true;

export const heldToAct = ({ toAct }: Game, heldSeats: readonly number[]): number[] =>
  heldSeats.filter((seat) => toAct.includes(seat));

const namesAt = (game: Game, seats: readonly number[]): string =>
  listed(namesOf(game).filter((_name, seat) => seats.includes(seat)));

function turnOf(game: Game, heldSeats: readonly number[]): string {
  const [own] = heldToAct(game, heldSeats);
  if (own === undefined) return `Waiting for ${namesAt(game, game.toAct)}`;
  if (isPaused(game)) return 'The hand is over';
  // One click rolls for everybody at this screen.
  if (heldSeats.length === 1 || game.type === 'dice') return 'Your turn';
  return `${namesAt(game, [own])}'s turn`;
}

/** One line on how a game stands, for whoever holds `heldSeats`. */
export function statusOf(
  game: Game,
  heldSeats: readonly number[],
  awaySeats: readonly number[] = [],
): string {
  if (game.status !== 'active') return resultOf(game);
  if (hasLeft(game, heldSeats)) return 'You have left, and the others play on';
  const turn = turnOf(game, heldSeats);
  if (awaySeats.length === 0) return turn;
  const areAway = awaySeats.length === 1 ? 'is away' : 'are away';
  return awaySeats.join() === game.toAct.join()
    ? `${turn}, who ${areAway}`
    : `${turn}. ${namesAt(game, awaySeats)} ${areAway}`;
}

export const hasStarted = ({ players }: Game): boolean =>
  players.every(({ kind }) => !['open', 'reserved'].includes(kind));
