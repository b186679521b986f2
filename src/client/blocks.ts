import { dataOf, itemsOf } from './answers.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

/** The accounts whose challenges and chat this account does not want. */
export class Blocks {
  readonly #api: Transport['api'];

  constructor({ api }: Transport) {
    this.#api = api;
  }

  add(playerId: string): Promise<Api.Block> {
    return dataOf(this.#api.POST('/v1/me/blocks', { body: { playerId } }));
  }

  list(): AsyncGenerator<Api.Block, void> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/me/blocks', { params: { query: { cursor } } })),
    );
  }

  async remove(playerId: string): Promise<void> {
    await dataOf(this.#api.DELETE('/v1/me/blocks/{id}', { params: { path: { id: playerId } } }));
  }
}
