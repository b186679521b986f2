import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectProblem } from '../support/api.js';
import { call, createLongGame, openDatabaseOf, roll } from '../support/over-http.js';
import { serve } from '../support/process.js';
import { rawAnswer, rawSocket, sendRaw } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';

/** Sends requests on one connection without waiting, and gives the text of all their answers. */
async function pipeline(server, requests) {
  const socket = rawSocket(server.url).setEncoding('utf8');
  socket.write(`${requests.join('')}GET /health HTTP/1.1\r\nConnection: close\r\n\r\n`);
  const answers = (await socket.toArray()).join('').split(/(?=HTTP\/1\.1 \d{3} )/);
  return answers.slice(0, -1);
}

const isShed = (answer) => /^HTTP\/1.1 503.*retry-after: 1.*"code":"unavailable"/s.test(answer);
const isServed = (answer) => answer.startsWith('HTTP/1.1 200');

describe('overload', () => {
  it("sheds the writes that one game's queue has no room for", async () => {
    const server = await serve();
    const game = await createLongGame(server);
    const request = `POST /v1/games/${game.id}/rolls HTTP/1.1\r\nAuthorization: Bearer ${game.token}\r\n\r\n`;
    const answers = await pipeline(
      server,
      Array.from({ length: 1_000 }, () => request),
    );

    const served = answers.filter(isServed).length;
    expect(served).toBeGreaterThanOrEqual(250);
    expect(served).toBeLessThan(1_000);
    expect(answers.filter(isShed)).toHaveLength(1_000 - served);
    expect(bodyOf(await roll(server, game)).state.round).toBe(served + 1);
    expect(openDatabaseOf(server).prepare('SELECT COUNT(*) FROM Roll').pluck().get()).toBe(
      2 * (served + 1),
    );
  });

  it('sheds the requests that have waited too long behind others', async () => {
    const server = await startTestServer({ maxWaitMs: 0 });
    const answers = await pipeline(
      server,
      Array.from({ length: 5 }, () => 'GET /v1/games HTTP/1.1\r\n\r\n'),
    );
    expect(answers.map(isShed)).toEqual([false, true, true, true, true]);
  });
});

describe('the rate limit', () => {
  const from = (server, address) =>
    call(server, 'GET', '/v1/games', { headers: { 'x-forwarded-for': address } });

  it('refuses with the time to wait, believes no stranger, and spares /health', async () => {
    const server = await serve({ env: { RATE_LIMIT_PER_MINUTE: '2' } });
    expect([
      (await from(server, '192.0.2.1')).status,
      (await from(server, '192.0.2.2')).status,
    ]).toEqual([200, 200]);
    const refused = await from(server, '192.0.2.3');
    expectProblem(refused, 429, 'rate-limited');
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect(refused.headers['access-control-allow-origin']).toBe('*');
    expect((await call(server, 'GET', '/health')).status).toBe(200);
  });

  it('counts each caller behind a trusted proxy, by the address that the proxy saw', async () => {
    const server = await serve({ env: { RATE_LIMIT_PER_MINUTE: '1', TRUST_PROXY: 'true' } });
    expect([
      (await from(server, '192.0.2.1')).status,
      (await from(server, '192.0.2.2')).status,
    ]).toEqual([200, 200]);
    expect((await from(server, '192.0.2.9, 192.0.2.1')).status).toBe(429);
  });
});

it('refuses a large body by its length, without waiting for it', async () => {
  const answer = await sendRaw(
    (await serve()).url,
    'POST /v1/games HTTP/1.1\r\nContent-Length: 100000000\r\n\r\n',
  );
  expectProblem(answer, 413, 'too-large');
});

it.each([
  ['its headers', 'POST /v1/games HTTP/1.1\r\nContent-'],
  ['its body', 'POST /v1/games HTTP/1.1\r\nContent-Length: 30\r\n\r\n{"players"'],
])('cuts off a client that stalls in %s, and serves others meanwhile', async (_part, start) => {
  const server = await startTestServer({ requestTimeoutMs: 500 });
  const socket = rawSocket(server.url);
  await once(socket, 'connect');
  socket.write(start);
  expect((await createLongGame(server)).version).toBe(0);
  expectProblem(await rawAnswer(socket), 408, 'too-slow');
});
