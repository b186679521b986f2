// Nobody can move for a deleted account, so its opponents would wait for ever.
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isWaiting, type Change, type Game } from '../../domain/core/game.js';
import { isRefusal, seatsWhere, type Seat } from '../../domain/core/rules.js';
import { RulesFault } from '../../domain/core/rules-fault.js';
import { quit } from '../../domain/core/seating.js';
import { abandon } from '../../domain/core/turns.js';
import type { AccountReads } from '../../store/identity/accounts.js';
import type { InvitationReads } from '../../store/lobby/invitations.js';
import type { LobbyReads } from '../../store/lobby/lobby.js';
import type { Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';
import { isNotFound } from '../core/problem.js';
import { entryContextOf } from '../core/write-context.js';

/** `keptSeat` is one that a waiting game keeps for a leaver, or -1. */
export type Leavers = Readonly<{ seats: readonly Seat[]; keptSeat: Seat; isHost: boolean }>;

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  accountReads: AccountReads;
  invitationReads: InvitationReads;
  lobbyReads: LobbyReads;
  monitor: Monitor;
  now: () => number;
}>;

export class DeletedAccounts {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async leaveAll(playerId: string): Promise<void> {
    const { invitationReads, lobbyReads } = this.#needs;
    for (const gameId of await invitationReads.gamesAwaiting(playerId))
      await this.#leave(gameId, playerId);
    for (const gameId of await lobbyReads.unfinishedOf(playerId))
      await this.#leave(gameId, playerId);
  }

  /** As `leaveIfDeleted`, for those whom a game that has just been stored invites. */
  async declineForDeleted({ id: gameId, invited }: Game): Promise<void> {
    if (invited === null) return;
    const { invitationReads, games } = this.#needs;
    const [playerId] = await invitationReads.deletedAmong(invited.flatMap((one) => one?.id ?? []));
    if (playerId === undefined) return;
    games.forget(gameId);
    await this.#leave(gameId, playerId);
  }

  /** For a seat that has just been stored. Either this finds the deletion, or the deletion finds the seat. */
  async leaveIfDeleted({ id: gameId, players }: Game, playerId: string): Promise<void> {
    const { accountReads, games } = this.#needs;
    if (!players.some((player) => player?.id === playerId)) return;
    if (await accountReads.exists(playerId)) return;
    // The cached game has the name that was erased.
    games.forget(gameId);
    await this.#leave(gameId, playerId);
  }

  /** Takes out of one game whomever `leaversIn` finds there, as a ban does too. */
  async leave(gameId: string, leaversIn: (game: Game) => Leavers): Promise<void> {
    const { games, monitor } = this.#needs;
    try {
      await games.change(gameId, (game) => ({ change: this.#without(game, leaversIn(game)) }));
    } catch (error) {
      if (isNotFound(error)) return;
      // A game with faulty rules must not keep an account alive.
      if (!(error instanceof RulesFault)) throw error;
      monitor.emit('fault', error, gameId);
    }
  }

  #leave(gameId: string, playerId: string): Promise<void> {
    return this.leave(gameId, ({ players, invited }) => ({
      seats: seatsWhere(players, (player) => player?.id === playerId),
      keptSeat: invited?.findIndex((invitee) => invitee?.id === playerId) ?? -1,
      isHost: false,
    }));
  }

  #without(game: Game, { seats, keptSeat, isHost }: Leavers): Change {
    const { catalog, now } = this.#needs;
    const entryContext = entryContextOf(game, now());
    // Nobody else can take a seat that is kept for this player.
    if (isWaiting(game) && keptSeat >= 0)
      return abandon(catalog.rulesToShow(game), game, 'declined', entryContext, keptSeat);
    const rules = catalog.rulesToPlay(game);
    const hasPart = seats.length > 0 || (isHost && isWaiting(game));
    if (rules === undefined || !hasPart) return unchanged(game);
    const change = quit(rules, game, { seats, isWhole: true, isHost }, entryContext);
    return isRefusal(change) ? unchanged(game) : change;
  }
}
