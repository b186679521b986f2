import { dataOf, itemsOf } from './answers.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

/** An account's API keys. These calls need a session that was signed in to. */
export class Keys {
  readonly #api: Transport['api'];

  constructor({ api }: Transport) {
    this.#api = api;
  }

  create(body: Api.BodyOf<'createKey'>): Promise<Api.CreatedApiKey> {
    return dataOf(this.#api.POST('/v1/me/keys', { body }));
  }

  list(): AsyncGenerator<Api.ApiKey, void> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/me/keys', { params: { query: { cursor } } })),
    );
  }

  async delete(id: string): Promise<void> {
    await dataOf(this.#api.DELETE('/v1/me/keys/{id}', { params: { path: { id } } }));
  }
}
