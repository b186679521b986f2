// Who may know of a private game or tournament. To everybody else it does not exist.
import { accountsConcernedBy, isWaiting, type Game } from '../../domain/core/game.js';
import { isAdmin, isHost, seatsHeld, type Caller } from '../core/caller.js';
import type { Games } from '../core/games.js';
import { noSuchGame, problem, unlessGone } from '../core/problem.js';
import type { GameTokens } from '../identity/tokens.js';
import { isOrganiser, plays } from '../tournaments/access.js';
import { noSuchTournament, type TournamentCache } from '../tournaments/tournament-cache.js';
import type { Tournament } from '../tournaments/tournament.js';

/** An invitation is good for seeing the terms while there may be a place, and for joining. */
export type InvitationUse = 'look' | 'join';

/** `use` is left out where the request is not one that an invitation is good for. */
export type Knock = Readonly<{ use?: InvitationUse; invitation?: string }>;

type Standing = Readonly<{ isInside: boolean; isOpen: boolean }>;

const isInTournament = (tournament: Tournament, caller: Caller): boolean =>
  isOrganiser(tournament, caller) ||
  tournament.entrants.some((entrant) => plays(tournament, caller, entrant));

const isInGame = (game: Game, caller: Caller): boolean =>
  caller.kind === 'account'
    ? accountsConcernedBy(game).includes(caller.session.player.id)
    : isHost(game, caller) || seatsHeld(game, caller).length > 0;

type Needs = Readonly<{ games: Games; tournamentCache: TournamentCache; tokens: GameTokens }>;

export class Privacy {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** True only where that is known without a read. A game's visibility never changes. */
  isOpenGame(id: string): boolean {
    return (this.#needs.games.cached(id)?.visibility ?? 'private') !== 'private';
  }

  isOpenTournament(id: string): boolean {
    return (this.#needs.tournamentCache.cached(id)?.record.visibility ?? 'private') !== 'private';
  }

  /** Refuses an outsider exactly as it does an id that no game has. Tells whether the game is private. */
  async requireGame(id: string, caller: Caller, knock: Knock = {}): Promise<boolean> {
    const game = await this.#needs.games.get(id);
    if (game.visibility !== 'private') return false;
    const standing = { isInside: await this.#isInside(game, caller), isOpen: isWaiting(game) };
    if (this.#admits(id, caller, standing, knock)) return true;
    throw noSuchGame(id);
  }

  /** As `requireGame`. */
  async requireTournament(id: string, caller: Caller, knock: Knock = {}): Promise<boolean> {
    const tournament = await this.#needs.tournamentCache.latest(id);
    if (tournament.record.visibility !== 'private') return false;
    const isInside = isInTournament(tournament, caller);
    if (this.#admits(id, caller, { isInside, isOpen: !tournament.log.isOver }, knock)) return true;
    throw noSuchTournament(id);
  }

  async mayRead(game: Game, caller: Caller): Promise<boolean> {
    return game.visibility !== 'private' || isAdmin(caller) || this.#isInside(game, caller);
  }

  /** Whether the id is of a private tournament, and the caller may read it. */
  async readsPrivateTournament(id: string, caller: Caller): Promise<boolean> {
    return (await unlessGone(this.requireTournament(id, caller))) ?? false;
  }

  #admits(id: string, caller: Caller, { isInside, isOpen }: Standing, knock: Knock): boolean {
    if (isInside) return true;
    const { use, invitation = '' } = knock;
    const isOfUse = use === 'join' || (use === 'look' && isOpen);
    if (isOfUse && this.#needs.tokens.isInvitationTo(id, invitation)) return true;
    if (use === 'join' && isAdmin(caller))
      throw problem('forbidden', 'This is private. An admin too needs the invitation to join it.');
    return isAdmin(caller);
  }

  async #isInside(game: Game, caller: Caller): Promise<boolean> {
    const { games, tournamentCache } = this.#needs;
    if (caller.kind === 'nobody') return false;
    if (isInGame(game, caller)) return true;
    if (game.tournamentId !== null) {
      const tournament = await unlessGone(tournamentCache.latest(game.tournamentId));
      return tournament !== null && isInTournament(tournament, caller);
    }
    // A rematch keeps a guest's seat for the token that held it in the game before.
    if (caller.kind !== 'game' || caller.gameId !== game.rematchOf) return false;
    const before = await unlessGone(games.get(caller.gameId));
    return before !== null && seatsHeld(before, caller).length > 0;
  }
}
