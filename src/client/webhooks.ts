import { dataOf, itemsOf } from './answers.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

/** An account's webhooks. An API key needs the scope `manage`. */
export class Webhooks {
  readonly #api: Transport['api'];
  readonly #once: Transport['once'];

  constructor({ api, once }: Transport) {
    this.#api = api;
    this.#once = once;
  }

  create(body: Api.BodyOf<'createWebhook'>): Promise<Api.CreatedWebhook> {
    return dataOf(this.#api.POST('/v1/me/webhooks', { body }));
  }

  list(): AsyncGenerator<Api.Webhook, void> {
    return itemsOf((cursor) =>
      dataOf(this.#api.GET('/v1/me/webhooks', { params: { query: { cursor } } })),
    );
  }

  async delete(id: string): Promise<void> {
    await dataOf(this.#api.DELETE('/v1/me/webhooks/{id}', { params: { path: { id } } }));
  }

  /** Newest first. */
  deliveries(id: string): AsyncGenerator<Api.WebhookDelivery, void> {
    return itemsOf((cursor) => {
      const params = { path: { id }, query: { cursor } };
      return dataOf(this.#api.GET('/v1/me/webhooks/{id}/deliveries', { params }));
    });
  }

  /** Gives the attempt, whether it failed or not. */
  test(id: string): Promise<Api.WebhookDelivery> {
    return dataOf(this.#once.POST('/v1/me/webhooks/{id}/test', { params: { path: { id } } }));
  }
}
