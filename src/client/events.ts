import { dataOf, itemsOf } from './answers.js';
import { followStream, type StreamKind } from './follow.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';

type Page = Readonly<{ items: Api.AccountEvent[]; nextCursor: string | null }>;

const EVENTS: StreamKind<Api.AccountEvent> = { idOf: ({ id }) => id, isLast: () => false };

/** An account's own events. */
export class Events {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Those that there are now, oldest first. */
  list(
    query: Api.QueryOf<'listEvents'> = {},
    { signal }: Api.Abortable = {},
  ): AsyncGenerator<Api.AccountEvent, void> {
    const { api } = this.#transport;
    // Without the header that asks for a stream, the answer is a page.
    const page = (cursor?: string): Promise<Page> =>
      dataOf(
        api.GET('/v1/me/events', { params: { query: { ...query, cursor } }, signal }),
      ) as Promise<Page>;
    return itemsOf(page, query.cursor);
  }

  /** Each event once and in order, across lost connections, until the caller stops it. */
  follow(options: Api.LiveOptions = {}): AsyncGenerator<Api.AccountEvent, void> {
    const source = this.#transport.sourceAt('/v1/me/events');
    return followStream(source, EVENTS, options.after, this.#transport.reconnection(options));
  }
}
