import { dataOf, itemsOf } from '../answers.js';
import type { Transport } from '../transport.js';
import type * as Api from '../types.js';

/** The names and chat lines that players have reported. */
export class AdminReports {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Oldest first. */
  list(query: Api.QueryOf<'listReports'> = {}): AsyncGenerator<Api.Report, void> {
    const { api } = this.#transport;
    return itemsOf(
      (cursor) => dataOf(api.GET('/v1/admin/reports', { params: { query: { ...query, cursor } } })),
      query.cursor,
    );
  }

  async close(id: string): Promise<void> {
    const params = { path: { id } };
    await dataOf(this.#transport.once.DELETE('/v1/admin/reports/{id}', { params }));
  }
}
