import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src/http/server.js';
import { databaseUrlOf } from './database.js';
import { listen } from './process.js';
import { scratchFile } from './scratch.js';

/** A server on a real socket, in the test's own process. */
export async function startTestServer({ file = scratchFile(), ...options } = {}) {
  const server = await startServer({
    databaseUrl: databaseUrlOf(file),
    host: '127.0.0.1',
    port: 0,
    logLevel: 'silent',
    ...options,
  });
  onTestFinished(() => server.close());
  return { ...server, file };
}

/** Stands before `target`. `relay` gets `forward`, and answers as it likes. */
export function startProxy(target, relay) {
  async function handle(request, response) {
    const body = await buffer(request);
    const { method, url } = request;
    const headers = Object.entries(request.headers).filter(([name]) =>
      ['authorization', 'idempotency-key'].includes(name),
    );
    const forward = () =>
      fetch(target + url, { method, headers, body: body.length > 0 ? body : undefined });
    const answer = await relay({ request, forward });
    if (answer === 'hang up') request.socket.destroy();
    else
      response
        .writeHead(answer.status, { 'content-type': 'application/json' })
        .end(await answer.text());
  }
  return listen(createServer((request, response) => void handle(request, response)));
}
