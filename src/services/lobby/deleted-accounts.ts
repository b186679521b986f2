// Nobody can move for a deleted account, so its opponents would wait for ever.
import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import type { Game } from '../../domain/core/game.js';
import { isRefusal, seatsWhere } from '../../domain/core/rules.js';
import { RulesFault } from '../../domain/core/rules-fault.js';
import { quit } from '../../domain/core/seating.js';
import type { AccountReads } from '../../store/identity/accounts.js';
import type { LobbyReads } from '../../store/lobby/lobby.js';
import type { Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';
import { entryContextOf } from '../core/write-context.js';

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  accountReads: AccountReads;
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
    for (const gameId of await this.#needs.lobbyReads.unfinishedOf(playerId))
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

  async #leave(gameId: string, playerId: string): Promise<void> {
    const { catalog, games, monitor, now } = this.#needs;
    try {
      await games.change(gameId, (game) => {
        const quitter = {
          seats: seatsWhere(game.players, (player) => player?.id === playerId),
          isWhole: true,
          isHost: false,
        };
        const rules = catalog.rulesToPlay(game);
        if (rules === undefined || quitter.seats.length === 0) return { change: unchanged(game) };
        const change = quit(rules, game, quitter, entryContextOf(game, now()));
        return { change: isRefusal(change) ? unchanged(game) : change };
      });
    } catch (error) {
      // A game with faulty rules must not keep an account alive.
      if (!(error instanceof RulesFault)) throw error;
      monitor.emit('fault', error, gameId);
    }
  }
}
