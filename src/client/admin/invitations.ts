import { dataOf, itemsOf } from '../answers.js';
import type { Transport } from '../transport.js';
import type * as Api from '../types.js';

/** The codes that let somebody sign up to a server that asks for one. */
export class Invitations {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** It is not sent again if it fails, since that could make a second one. */
  create(body: Api.BodyOf<'createInvitation'> = {}): Promise<Api.CreatedInvitation> {
    return dataOf(this.#transport.once.POST('/v1/admin/invitations', { body }));
  }

  list(): AsyncGenerator<Api.Invitation, void> {
    return itemsOf((cursor) =>
      dataOf(this.#transport.api.GET('/v1/admin/invitations', { params: { query: { cursor } } })),
    );
  }

  async delete(id: string): Promise<void> {
    const params = { path: { id } };
    await dataOf(this.#transport.once.DELETE('/v1/admin/invitations/{id}', { params }));
  }
}
