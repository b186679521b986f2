import type { Catalog } from '../../domain/core/catalog.js';
import type { Game, Occupant } from '../../domain/core/game.js';
import type { Scope, Session } from '../../domain/core/player.js';
import { seatsWhere, type Rules, type Seat } from '../../domain/core/rules.js';
import {
  defaultPerspective,
  viewGame,
  type GameView,
  type Ownership,
  type Perspective,
} from '../../domain/core/view.js';
import { invalidField, problem, Problem } from './problem.js';

/** Whoever has one of a game's tokens. The creator's is number 0. */
export type GameCaller = Readonly<{ kind: 'game'; gameId: string; holder: number }>;

/** Whoever has one of a tournament's tokens: the organiser's is number 0, an entrant's has their number. */
export type TournamentCaller = Readonly<{
  kind: 'tournament';
  tournamentId: string;
  holder: number;
}>;

export type TokenCaller = GameCaller | TournamentCaller;

export type AccountCaller = Readonly<{ kind: 'account'; session: Session }>;

export type Caller = Readonly<{ kind: 'nobody' }> | TokenCaller | AccountCaller;

export type ReadRequest = Readonly<{
  gameId: string;
  caller: Caller;
  /** The seat whose view the answer is. */
  viewSeat?: Seat;
  /** Who sent it, where they asked for a spectator's view, and so `caller` is nobody. */
  sender?: Caller;
}>;

export const NOBODY: Caller = { kind: 'nobody' };

/** The same for every request of one caller, and for nobody else's. */
export function callerKey(caller: Caller): string {
  if (caller.kind === 'nobody') return '';
  if (caller.kind === 'tournament') return `tournament.${caller.tournamentId}.${caller.holder}`;
  return caller.kind === 'game' ? `${caller.gameId}.${caller.holder}` : caller.session.player.id;
}

export const accountIdOf = (caller: Caller): string | null =>
  caller.kind === 'account' ? caller.session.player.id : null;

const isTokenOf = (game: Game, caller: TokenCaller): boolean =>
  caller.kind === 'game' ? caller.gameId === game.id : caller.tournamentId === game.tournamentId;

function controls(caller: Caller, game: Game, occupant: Occupant): boolean {
  const { id, kind, ownerId, holder, isErased } = occupant;
  if (isErased || caller.kind === 'nobody') return false;
  if (caller.kind === 'account') return [id, ownerId].includes(caller.session.player.id);
  return isTokenOf(game, caller) && kind === 'guest' && holder === caller.holder;
}

export const seatsHeld = (game: Game, caller: Caller): Seat[] =>
  seatsWhere(game.players, (player) => player !== null && controls(caller, game, player));

/** A tournament's organiser is not the host of its games, and ends them only through the tournament. */
export const isHost = (game: Game, caller: Caller): boolean =>
  caller.kind === 'game'
    ? caller.gameId === game.id && caller.holder === 0
    : caller.kind === 'account' && accountIdOf(caller) === game.hostId;

export function requireAccount(caller: Caller): Session {
  if (caller.kind === 'account') return caller.session;
  throw caller.kind === 'nobody'
    ? problem(
        'unauthenticated',
        'This needs an account. Sign in with POST /v1/sessions, and send its token.',
      )
    : problem(
        'forbidden',
        `This is a ${caller.kind}'s token. Sign in with POST /v1/sessions, and send that token.`,
      );
}

export const isAdmin = (caller: Caller): boolean =>
  caller.kind === 'account' && caller.session.isAdmin === true;

export function requireAdmin(caller: Caller): Session {
  const session = requireAccount(caller);
  if (isAdmin(caller)) return session;
  throw problem(
    'forbidden',
    'This is for admins. The operator makes one with "parlour admin grant NAME".',
  );
}

/** Refuses an API key that lacks the scope. No key has `session`, and other callers have every one. */
export function requireScope(caller: Caller, needed: Scope | 'session'): void {
  const scopes = caller.kind === 'account' ? caller.session.scopes : undefined;
  if (scopes === undefined || (needed !== 'session' && scopes.includes(needed))) return;
  throw new Problem({
    code: 'forbidden',
    reason: 'missing-scope',
    detail:
      needed === 'session'
        ? 'No API key can do this. Sign in with POST /v1/sessions, and send that token.'
        : `This needs a key with the scope "${needed}". This key has: ${scopes.join(', ')}.`,
  });
}

export const holdsNoSeat = (): Problem =>
  problem('forbidden', 'This token controls no seat in this game.');

export function refuseOtherGamesToken(game: Game, caller: Caller): void {
  if (caller.kind === 'nobody' || caller.kind === 'account' || isTokenOf(game, caller)) return;
  const owner = caller.kind === 'game' ? 'another game' : 'a tournament that this game is not in';
  const advice =
    game.tournamentId === null ? 'this game, or none to join it' : "this game's tournament";
  throw problem('forbidden', `This token belongs to ${owner}. Send the token of ${advice}.`);
}

/** An account's token, or one of this game's or of its tournament's. */
export function requireSomeToken(game: Game, caller: Caller): void {
  if (caller.kind === 'nobody') {
    const giver = game.tournamentId === null ? 'game' : 'tournament';
    throw problem(
      'unauthenticated',
      `This needs the token that creating or joining the ${giver} gave. Send it as "Authorization: Bearer TOKEN".`,
    );
  }
  refuseOtherGamesToken(game, caller);
}

export function requireToken(game: Game, caller: Caller): void {
  requireSomeToken(game, caller);
  if (seatsHeld(game, caller).length === 0 && !isHost(game, caller)) throw holdsNoSeat();
}

export function requireSeatExists({ players }: Game, seat: Seat): void {
  if (seat >= players.length)
    throw invalidField('seat', `This game has the seats 0 to ${players.length - 1}.`);
}

export function requireSeat(game: Game, held: readonly Seat[], seat: Seat): Seat {
  requireSeatExists(game, seat);
  if (!held.includes(seat)) throw problem('forbidden', `This token does not control seat ${seat}.`);
  return seat;
}

/** Where a caller who holds `held` looks from. One who holds nothing is a spectator. */
export function perspectiveOf(
  rules: Rules,
  game: Game,
  held: readonly Seat[],
  seat?: Seat,
): Perspective | null {
  if (seat === undefined || held.length === 0) return defaultPerspective(rules, game, held);
  return { seats: held, seat: requireSeat(game, held, seat) };
}

/** The first token of a rematch goes to whoever asked first, who need not have created anything. */
const isCreator = (game: Game, caller: Caller): boolean =>
  isHost(game, caller) && (caller.kind === 'account' || game.rematchOf === null);

/** What of a game the caller is shown that others are not, beside their seats' secrets. */
export function ownershipOf(game: Game, caller: Caller): Ownership {
  const accountId = accountIdOf(caller);
  const hasUsers =
    accountId !== null && game.players.some((player) => player?.ownerId === accountId);
  return {
    usersOf: hasUsers ? accountId : null,
    hasMetadata: game.metadata !== null && isCreator(game, caller),
  };
}

/** `held` is for a past version or a kept answer. By default it is what the caller holds in `game`. */
type Onlooker = Readonly<{ caller: Caller; held?: readonly Seat[]; viewSeat?: Seat }>;

/** Every game that is shown to anybody goes through here. */
export function gameViewFor(
  catalog: Catalog,
  game: Game,
  { caller, held = seatsHeld(game, caller), viewSeat }: Onlooker,
): GameView {
  const rules = catalog.rulesToShow(game);
  const perspective = perspectiveOf(rules, game, held, viewSeat);
  return viewGame(rules, game, perspective, ownershipOf(game, caller));
}
