import { dataOf, itemsOf } from '../answers.js';
import type { Transport } from '../transport.js';
import type * as Api from '../types.js';
import { AdminChat } from './chat.js';
import { Invitations } from './invitations.js';
import { AdminPlayers } from './players.js';
import * as removal from './removal.js';
import { AdminReports } from './reports.js';

/** The routes under `/v1/admin`. They need an admin's session, or their key with the scope `admin`. */
export class Admin {
  readonly chat: AdminChat;
  readonly invitations: Invitations;
  readonly players: AdminPlayers;
  readonly reports: AdminReports;
  readonly #api: Transport['api'];

  constructor(transport: Transport) {
    this.chat = new AdminChat(transport);
    this.invitations = new Invitations(transport);
    this.players = new AdminPlayers(transport);
    this.reports = new AdminReports(transport);
    this.#api = transport.api;
  }

  abandonGame(id: string): Promise<Api.Game> {
    return removal.abandonGame(this.#api, id);
  }

  removeGame(id: string): Promise<void> {
    return removal.removeGame(this.#api, id);
  }

  /** Asks as often as it takes, and gives the number of games that were removed. */
  removeGamesOf(playerId: string, onProgress?: removal.OnRemoved): Promise<number> {
    return removal.removeGamesOf(this.#api, playerId, onProgress);
  }

  /** Gives the number of games that were removed with it. */
  removeTournament(id: string, onProgress?: removal.OnRemoved): Promise<number> {
    return removal.removeTournament(this.#api, id, onProgress);
  }

  /** Everybody's games, of any visibility. */
  games(query: Api.QueryOf<'listAdminGames'> = {}): AsyncGenerator<Api.Game, void> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/admin/games', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  /** What admins have done, newest first. */
  log(query: Api.QueryOf<'listAdminLog'> = {}): AsyncGenerator<Api.AdminLogLine, void> {
    return itemsOf(
      (cursor) =>
        dataOf(this.#api.GET('/v1/admin/log', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }
}
