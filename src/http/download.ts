// Sends a file as it is made, no faster than its reader takes it.
import type { OutgoingHttpHeaders } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Download } from '../services/archive/downloads.js';
import { Problem } from '../services/core/problem.js';
import { drained } from './event-stream.js';

const SLOW_READER_MS = 60_000;

// Over HTTP/1.0, which many a proxy speaks, a cut connection looks like the end of the file.
const FAILURE_LINE = 'EXPORT FAILED: this file is incomplete.\n';

export async function sendDownload(
  reply: FastifyReply,
  { name, mediaType, parts }: Download,
): Promise<void> {
  const response = reply.hijack().raw;
  if (response.destroyed) return;
  response.writeHead(200, {
    ...(reply.getHeaders() as OutgoingHttpHeaders),
    'content-type': `${mediaType}; charset=utf-8`,
    'content-disposition': `attachment; filename="${name}"`,
    'cache-control': 'no-store',
  });
  response.flushHeaders();
  try {
    for await (const part of parts) {
      const hasRoom = part === '' || response.write(part);
      if (!hasRoom && !response.destroyed) await drained(response, SLOW_READER_MS);
      if (response.destroyed) return;
    }
    response.end();
  } catch (error) {
    if (response.destroyed) return;
    if (!(error instanceof Problem)) reply.log.error({ err: error }, 'export failed');
    response.write(FAILURE_LINE, () => response.destroy());
  }
}
