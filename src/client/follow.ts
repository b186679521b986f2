// Server-Sent Events, read with fetch because EventSource cannot send a token.
import { createParser } from 'eventsource-parser';
import { errorOf } from './answers.js';
import type { Reconnection } from './reconnection.js';
import type { Fetch } from './retry.js';
import { Watchdog } from './watchdog.js';

export type StreamSource = Readonly<{
  send: Fetch;
  url: string;
  headers: Readonly<Record<string, string>>;
  silenceMs: number;
}>;

/** How to resume a stream of these items, and where it ends. */
export type StreamKind<Item> = Readonly<{ idOf(item: Item): number; isLast(item: Item): boolean }>;

/** Null if the server has nothing left to send. */
async function open(send: Fetch, request: Request): Promise<ReadableStream<Uint8Array> | null> {
  const response = await send(request);
  if (response.status === 204) return null;
  const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
  if (response.ok && isStream && response.body !== null) return response.body;
  throw errorOf(response, await response.json().catch(() => null));
}

/** The items of one connection. It throws when the connection ends, unless on a 204. */
async function* connection<Item>(
  { send, url, headers, silenceMs }: StreamSource,
  after: number | undefined,
  reconnection: Reconnection,
): AsyncGenerator<Item, void> {
  const watchdog = new Watchdog(reconnection.signal);
  const request = new Request(url, { headers, signal: watchdog.signal });
  request.headers.set('accept', 'text/event-stream');
  if (after !== undefined) request.headers.set('last-event-id', String(after));

  // Both are new for each connection, so that half an event goes with the one that broke.
  const decoder = new TextDecoder();
  const arrived: string[] = [];
  const parser = createParser({
    onEvent({ event = 'message', data }) {
      if (event === 'message') arrived.push(data);
    },
  });

  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  try {
    reader = (await watchdog.within(silenceMs, open(send, request)))?.getReader();
    if (reader === undefined) return;
    reconnection.connected();
    for (;;) {
      const { done, value } = await watchdog.within(silenceMs, reader.read());
      // This use also keeps `request` alive: in Node, an abort is lost once it has been collected.
      request.signal.throwIfAborted();
      if (done) throw new Error('The stream ended early.');
      reconnection.progressed();
      parser.feed(decoder.decode(value, { stream: true }));
      for (const data of arrived.splice(0)) yield JSON.parse(data) as Item;
    }
  } finally {
    watchdog.release();
    // A stream that has failed reports its failure again here.
    await reader?.cancel().catch(() => {});
  }
}

export async function* followStream<Item>(
  source: StreamSource,
  kind: StreamKind<Item>,
  after: number | undefined,
  reconnection: Reconnection,
): AsyncGenerator<Item, void> {
  let seen = after;
  while (!reconnection.isStopped) {
    try {
      for await (const item of connection<Item>(source, seen, reconnection)) {
        if (reconnection.isStopped) return;
        seen = kind.idOf(item);
        yield item;
        if (kind.isLast(item)) return;
      }
      return;
    } catch (error) {
      await reconnection.recoverFrom(error);
    }
  }
}
