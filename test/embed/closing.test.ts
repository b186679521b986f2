// Browsers and `fetch` open connections ahead of need, which must not hold up a close.
import { once } from 'node:events';
import { connect } from 'node:tls';
import { expect, it, onTestFinished } from 'vitest';
import { certificateFor, hasOpenSsl } from '../support/certificate.js';
import { listenOn, mountIn, newHost } from '../support/host.js';
import { rawSocket } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';

const BODY = JSON.stringify({ players: ['John', 'Tom'] });

/** Closes `server` while one connection has sent nothing, and another a request without its body. */
async function expectOnlyUnusedToEnd(server, path, open) {
  const unused = (await open()).resume();
  const busy = (await open()).setEncoding('utf8');
  onTestFinished(() => [unused, busy].forEach((socket) => socket.destroy()));
  busy.write(
    `POST ${path} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: ${BODY.length}\r\n\r\n`,
  );
  await once(busy, 'data');

  const closing = server.close();
  await expect.poll(() => unused.closed).toBe(true);
  let answer = '';
  busy.on('data', (text) => (answer += text)).write(BODY);
  await expect.poll(() => answer).toMatch(/^HTTP\/1.1 201/);
  await closing;
}

async function ready(socket, event) {
  await once(socket, event);
  return socket;
}

it('ends an unused connection, and finishes a request under way', async () => {
  const server = await startTestServer();
  await expectOnlyUnusedToEnd(server, '/v1/games', () => ready(rawSocket(server.url), 'connect'));
});

it('does so in a host', async () => {
  const host = newHost();
  await mountIn(host, '/games');
  const url = await listenOn(host);
  await expectOnlyUnusedToEnd(host, '/games/v1/games', () => ready(rawSocket(url), 'connect'));
});

it.runIf(hasOpenSsl)('does so in a host with TLS', async () => {
  const { key, cert } = certificateFor('localhost');
  const host = newHost({ https: { key, cert } });
  await mountIn(host, '/games');
  const url = await listenOn(host);
  const open = () => connect({ socket: rawSocket(url), servername: 'localhost', ca: cert });
  await expectOnlyUnusedToEnd(host, '/games/v1/games', () => ready(open(), 'secureConnect'));
});
