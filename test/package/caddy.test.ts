import { createInterface } from 'node:readline';
import { parse } from 'dotenv';
import { expect, it } from 'vitest';
import { serve } from '../support/process.js';
import { startCaddy } from './caddy.js';
import { deployedUnder } from './deployment.js';

const { TRUST_PROXY } = parse(deployedUnder('', 'parlour.env'));

const NEW_GAME = { body: { players: ['John', 'Tom'], options: { target: 50 } } };

async function* eventsOf(stream) {
  for await (const line of createInterface({ input: stream }))
    if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
}

it('plays and streams over HTTPS and HTTP/2', async () => {
  const server = await serve({ env: { TRUST_PROXY } });
  const browser = await (await startCaddy(server.port))('127.0.0.1');
  expect(browser.protocol).toBe('h2');

  const { body: created, headers } = await browser.send('/v1/games', NEW_GAME);
  expect(headers['strict-transport-security']).toBe('max-age=31536000');
  const path = `/v1/games/${created.id}`;

  // More than the six connections that a browser opens over HTTP/1.1.
  const streams = await Promise.all(
    Array.from({ length: 10 }, () => browser.open(`${path}/events?after=0`)),
  );
  expect(streams.map(({ status }) => status)).toEqual(Array(10).fill(200));
  const watchers = streams.map(({ stream }) => eventsOf(stream));
  const roll = async () =>
    (await browser.send(`${path}/rolls`, { body: {}, token: created.token })).body;

  // The game is not over, so a proxy that buffers would hold this event back.
  let game = await roll();
  for (const watcher of watchers) expect((await watcher.next()).value.entry.number).toBe(1);

  for (const { stream } of streams) stream.close();
  const metrics = async () => (await fetch(`${server.url}/metrics`)).text();
  await expect.poll(metrics, { timeout: 30_000 }).toContain('parlour_watchers 0');

  while (game.outcome === null) game = await roll();
  expect(game.message).toMatch(/^(John wins|Tom wins|DRAW)$/);
});

it('limits each caller by their own address, whatever they claim', async () => {
  const server = await serve({ env: { TRUST_PROXY, RATE_LIMIT_PER_MINUTE: '2' } });
  const connect = await startCaddy(server.port);
  const [ann, bob] = [await connect('127.0.0.2'), await connect('127.0.0.3')];
  const statuses = [];
  for (const [caller, claim] of [
    [ann, '127.0.0.3'],
    [ann, '127.0.0.3'],
    [ann, '127.0.0.4'],
    [bob, '127.0.0.2'],
  ])
    statuses.push(
      (await caller.send('/v1/time', { headers: { 'x-forwarded-for': claim } })).status,
    );
  expect(statuses).toEqual([200, 200, 429, 200]);
});
