import { dataOf, itemsOf } from '../answers.js';
import type { Transport } from '../transport.js';
import type * as Api from '../types.js';

const pathOf = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });

/** Finding, banning and renaming players. */
export class AdminPlayers {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  list(query: Api.QueryOf<'listAdminPlayers'> = {}): AsyncGenerator<Api.AdminPlayer, void> {
    const { api } = this.#transport;
    return itemsOf(
      (cursor) => dataOf(api.GET('/v1/admin/players', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  get(id: string): Promise<Api.AdminPlayer> {
    return dataOf(this.#transport.api.GET('/v1/admin/players/{id}', pathOf(id)));
  }

  /** Bans, unbans or renames. */
  update(id: string, body: Api.BodyOf<'updatePlayer'>): Promise<Api.AdminPlayer> {
    return dataOf(this.#transport.api.PATCH('/v1/admin/players/{id}', { ...pathOf(id), body }));
  }

  /** Gives the new password. It is not sent again if it fails. */
  async resetPassword(id: string): Promise<string> {
    const request = { ...pathOf(id), body: {} };
    const { once } = this.#transport;
    return (await dataOf(once.POST('/v1/admin/players/{id}/password', request))).password;
  }
}
