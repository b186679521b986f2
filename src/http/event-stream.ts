// Writes a stream of updates as Server-Sent Events.
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidField } from '../services/core/problem.js';
import type { Stream, Update } from '../services/live/streams.js';
import { queryNumber } from './schemas/fields.js';

export type StreamTimes = Readonly<{
  heartbeatMs: number;
  /** How long a reader may leave what was sent unread. */
  slowReaderMs: number;
}>;

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-store',
  // nginx would otherwise hold events back until its buffer is full.
  'x-accel-buffering': 'no',
};

export const eventText = ({ id, json }: Update): string => `id: ${id}\ndata: ${json}\n\n`;

/** EventSource reconnects to the same URL, so this header is newer than the query's `after`. */
export function lastEventIdOf({ headers }: Pick<FastifyRequest, 'headers'>): number | undefined {
  const header = headers['last-event-id'];
  if (header === undefined || header === '') return undefined;
  const parsed = queryNumber().safeParse(header);
  if (parsed.success) return parsed.data;
  throw invalidField('Last-Event-ID', 'Expected the id of an event, which is a whole number.');
}

/** Resolves when the reader has caught up or is gone. One who takes too long is cut off. */
export function drained(response: ServerResponse, limitMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => response.destroy(), limitMs);
    const done = (): void => {
      clearTimeout(timer);
      response.off('drain', done).off('close', done);
      resolve();
    };
    response.on('drain', done).on('close', done);
  });
}

export async function sendEvents(
  reply: FastifyReply,
  stream: Stream,
  times: StreamTimes,
): Promise<void> {
  const response = reply.hijack().raw;
  const heartbeat = setInterval(
    () => response.writableNeedDrain || response.write(':\n\n'),
    times.heartbeatMs,
  );
  try {
    if (response.destroyed) return;
    response.on('close', () => stream.close());
    response
      .writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS })
      .flushHeaders();
    for await (const updates of stream.batches) {
      const hasRoom = response.write(updates.map(eventText).join(''));
      if (!hasRoom && !response.destroyed) await drained(response, times.slowReaderMs);
    }
    response.end();
  } catch (error) {
    reply.log.error({ err: error }, 'stream failed');
    response.destroy();
  } finally {
    clearInterval(heartbeat);
    stream.close();
  }
}
