import type { Game } from '../domain/game.js';
import { seatsWhere, type Rules, type Seat } from '../domain/rules.js';
import { defaultStandpoint, type Standpoint } from '../domain/view.js';
import { invalidField, problem } from './problem.js';

/** Whoever holds the token that entry `joinedAt` of a game gave out. */
export type GameCaller = Readonly<{ kind: 'game'; gameId: string; joinedAt: number }>;

export type Caller = Readonly<{ kind: 'nobody' }> | GameCaller;

export const NOBODY: Caller = { kind: 'nobody' };

export const callerKey = (caller: Caller): string =>
  caller.kind === 'nobody' ? '' : `${caller.gameId}.${caller.joinedAt}`;

export function seatsHeld(game: Game, caller: Caller): Seat[] {
  if (caller.kind === 'nobody' || caller.gameId !== game.id) return [];
  return seatsWhere(
    game.players,
    ({ kind, joinedAt }) => kind === 'guest' && joinedAt === caller.joinedAt,
  );
}

export function requireToken(game: Game, caller: Caller): void {
  if (caller.kind === 'nobody') {
    throw problem(
      'unauthenticated',
      'This needs the token that creating the game gave. Send it as "Authorization: Bearer TOKEN".',
    );
  }
  if (caller.gameId !== game.id) {
    throw problem('forbidden', 'This token belongs to another game. Send the token of this game.');
  }
}

export function requireSeat(game: Game, held: readonly Seat[], seat: Seat): Seat {
  if (seat >= game.players.length) {
    throw invalidField('seat', `This game has the seats 0 to ${game.players.length - 1}.`);
  }
  if (!held.includes(seat)) throw problem('forbidden', `This token does not control seat ${seat}.`);
  return seat;
}

/** Where a caller who holds `held` looks from. One who holds nothing is a spectator. */
export function standpointOf(
  rules: Rules,
  game: Game,
  held: readonly Seat[],
  seat?: Seat,
): Standpoint | null {
  if (seat === undefined || held.length === 0) return defaultStandpoint(rules, game, held);
  return { seats: held, seat: requireSeat(game, held, seat) };
}
