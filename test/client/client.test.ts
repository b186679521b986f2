import { expect, it } from 'vitest';
import { ParlourClient, ParlourError } from '../../src/client/index.js';
import { collect } from '../support/players-under-load.js';
import { GAME_B } from '../support/reference-games.js';
import { startProxy, startTestServer } from '../support/server.js';

const players = ['John', 'Tom'];

it('plays a game, and pages through what it left', async () => {
  const client = new ParlourClient(await startTestServer());
  const game = await client.createGame({ players, options: { dice: 'manual' } });
  for (const dice of GAME_B) await client.roll(game, { dice });

  expect(await client.game(game.id)).toMatchObject({ message: 'Tom wins', you: null });
  expect((await collect(client.rounds(game, { limit: 2 }))).map(({ dice }) => dice)).toEqual(
    GAME_B,
  );
  expect(await collect(client.history(game, { limit: 3 }))).toHaveLength(7);
  expect(await collect(client.games({ player: 'tom' }))).toMatchObject([{ id: game.id }]);
  expect(await client.export(game)).toMatch(/Tom wins\n$/);
  const [john, tom] = await collect(client.players({ limit: 1 }));
  expect(await collect(client.headToHead(john.id))).toMatchObject([{ opponent: tom, lost: 1 }]);
});

it('imports a file as it was saved, and reviews its game', async () => {
  const client = new ParlourClient(await startTestServer());
  const latin1 = Buffer.from('[White "Hübner"]\n\n1. f3 e5 2. g4 Qh4# 0-1', 'latin1');
  const { items } = await client.importGames(new Blob([latin1]));
  expect(items).toMatchObject([{ players: [{ name: 'Hübner' }, { name: 'Black' }] }]);
  expect(await collect(client.review(items[0].id, { limit: 3 }))).toHaveLength(4);
});

it('throws a refusal with its code, without trying again', async () => {
  let requests = 0;
  const proxy = await startProxy((await startTestServer()).url, ({ forward }) => {
    requests += 1;
    return forward();
  });
  const client = new ParlourClient(proxy);
  const game = await client.createGame({ players });
  const error = await client
    .move(game, { move: { type: 'roll', dice: [1, 1] } })
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ParlourError);
  expect(error).toMatchObject({ status: 422, code: 'illegal-move', reason: 'dice-not-allowed' });
  expect(requests).toBe(2);
});

it('neither loses nor repeats a write whose answers are lost', async () => {
  const server = await startTestServer();
  let requests = 0;
  const proxy = await startProxy(server.url, async ({ forward }) => {
    const answer = await forward();
    return ['hang up', new Response('Bad gateway', { status: 502 }), answer][requests++ % 3];
  });
  const client = new ParlourClient({ url: proxy.url, retryDelayMs: 1 });
  await client.roll(await client.createGame({ players }));

  expect(requests).toBe(6);
  expect(await collect(new ParlourClient(server).games())).toMatchObject([{ version: 2 }]);
});

it('keeps its pauses short when told to, and reports each', async () => {
  const counts = [];
  const proxy = await startProxy('', () =>
    Response.json({}, { status: counts.length < 30 ? 503 : 200 }),
  );
  // Under the default cap, these pauses would outlast the test.
  const options = { retries: Infinity, retryDelayMs: 1, maxRetryDelayMs: 1 };
  const onRetry = ({ count }) => counts.push(count);
  await new ParlourClient({ url: proxy.url, ...options, onRetry }).health();
  expect(counts).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
});

it('gives up after its retries', async () => {
  let requests = 0;
  const proxy = await startProxy('', () => {
    requests += 1;
    return new Response('Down', { status: 503 });
  });
  const client = new ParlourClient({ url: proxy.url, retries: 2, retryDelayMs: 1 });
  await expect(client.health()).rejects.toMatchObject({ status: 503, code: 'unexpected-answer' });
  expect(requests).toBe(3);
});
