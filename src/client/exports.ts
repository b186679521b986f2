import { errorOf } from './answers.js';
import type { StreamSource } from './follow.js';
import type { Transport } from './transport.js';
import type * as Api from './types.js';
import { Watchdog } from './watchdog.js';

type GamesQuery = Api.QueryOf<'exportGames'>;
type RollsQuery = Api.QueryOf<'exportRolls'>;

export type Bytes = AsyncGenerator<Uint8Array<ArrayBuffer>, void>;

/** With its question mark, unless it is empty. */
export function queryText(query: object): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) search.set(name, String(value));
  const text = search.toString();
  return text && `?${text}`;
}

export async function* download(
  { send, url, headers, silenceMs }: StreamSource,
  signal: AbortSignal | undefined,
): Bytes {
  const watchdog = new Watchdog(signal);
  const request = new Request(url, { headers, signal: watchdog.signal });
  let reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;
  try {
    const response = await watchdog.within(silenceMs, send(request));
    if (!response.ok || response.body === null)
      throw errorOf(response, await response.json().catch(() => null));
    reader = response.body.getReader();
    for (;;) {
      const { done, value } = await watchdog.within(silenceMs, reader.read());
      // This use also keeps `request` alive: in Node, an abort is lost once it has been collected.
      request.signal.throwIfAborted();
      if (done) return;
      yield value;
    }
  } finally {
    watchdog.release();
    // A stream that has failed reports its failure again here.
    await reader?.cancel().catch(() => {});
  }
}

/** Files of many games. A download is not retried, and throws unless the whole file arrives. */
export class Exports {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  games(query: GamesQuery = {}, { signal }: Api.Abortable = {}): Bytes {
    return download(this.#source('games', query), signal);
  }

  rolls(query: RollsQuery = {}, { signal }: Api.Abortable = {}): Bytes {
    return download(this.#source('rolls', query), signal);
  }

  /** All that is kept about the account, as JSON. It needs a session that was signed in to. */
  account({ signal }: Api.Abortable = {}): Bytes {
    return download(this.#transport.sourceAt('/v1/me/export'), signal);
  }

  /** For a link. It holds no token, so one with `mine` needs the header too. */
  gamesUrl(query: GamesQuery = {}): string {
    return this.#source('games', query).url;
  }

  rollsUrl(query: RollsQuery = {}): string {
    return this.#source('rolls', query).url;
  }

  #source(what: string, query: GamesQuery): StreamSource {
    return this.#transport.sourceAt(`/v1/exports/${what}${queryText(query)}`);
  }
}
