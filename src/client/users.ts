import { dataOf } from './answers.js';
import type { Transport } from './transport.js';

/** A back end's own users. */
export class Users {
  readonly #api: Transport['api'];

  constructor({ api }: Transport) {
    this.#api = api;
  }

  /** Takes the user's name, external id, chat and ratings out of everything. It cannot be undone. */
  async erase(externalId: string): Promise<void> {
    // In a URL, ".." would lead up to the account itself. The server drops the space.
    const path = { externalId: /^\.{0,2}$/.test(externalId) ? `${externalId} ` : externalId };
    await dataOf(this.#api.DELETE('/v1/me/users/{externalId}', { params: { path } }));
  }
}
