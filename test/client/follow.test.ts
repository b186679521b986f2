import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { randomFor } from '../../src/domain/core/random.js';
import { collect } from '../support/players-under-load.js';
import { listen, serve } from '../support/process.js';
import { startTestServer } from '../support/server.js';

// Names of several bytes a character, so that a cut can fall inside one.
const LONG_GAME = { players: ['Zoë 🎲', '太郎'], options: { target: 150 } };

async function playOut(client, game) {
  while ((await client.roll(game)).outcome === null);
}

const entriesOf = (updates) => updates.map(({ entry }) => entry);
const historyOf = async (client, game) => (await collect(client.history(game))).slice(1);

/** Cuts each connection after `budget()` bytes of answer. */
function startCuttingProxy(url, budget) {
  return listen(
    createServer((near) => {
      const far = connect(Number(new URL(url).port), '127.0.0.1');
      let left = budget();
      near.on('error', () => {}).on('close', () => far.destroy());
      near.pipe(far);
      far.on('error', () => near.destroy());
      far.on('data', (bytes) => {
        if (bytes.length < left) near.write(bytes);
        else {
          near.end(bytes.subarray(0, left));
          far.destroy();
        }
        left -= bytes.length;
      });
    }),
  );
}

it.each(['01', '02', '03'])('delivers each entry once across cuts from seed %s', async (seed) => {
  const server = await startTestServer();
  const random = randomFor(seed.repeat(32), 0, null);
  const { url } = await startCuttingProxy(server.url, () => 1 + random.below(4000));
  const client = new ParlourClient(server);
  const game = await client.createGame(LONG_GAME);
  const states = [];
  const following = new ParlourClient({ url, retryDelayMs: 1 }).follow(game, {
    after: 0,
    seat: 1,
    onConnection: ({ state }) => states.push(state),
  });

  const [updates] = await Promise.all([collect(following), playOut(client, game)]);
  expect(entriesOf(updates)).toEqual(await historyOf(client, game));
  expect(updates.at(-1).game).toEqual(await client.game(game, { seat: 1 }));
  expect(states.filter((state) => state === 'reconnecting').length).toBeGreaterThan(4);
});

it.each(['SIGTERM', 'SIGKILL'])(
  'resumes entries and chat after %s and a restart',
  async (signal) => {
    const first = await serve();
    const client = new ParlourClient({ url: first.url, retryDelayMs: 10 });
    const game = await client.createGame(LONG_GAME);
    const updates = client.follow(game, { after: 0 });
    const chat = client.followChat(game);
    await client.roll(game);
    await client.say(game, { text: 'before' });
    const { value: firstUpdate } = await updates.next();
    expect((await chat.next()).value.text).toBe('before');
    const [rest, nextLine] = [collect(updates), chat.next()];

    await first.stop(signal);
    await serve({ cwd: first.cwd, env: { PORT: first.port } });
    await playOut(client, game);
    await client.say(game, { text: 'after' });
    expect(entriesOf([firstUpdate, ...(await rest)])).toEqual(await historyOf(client, game));
    expect((await nextLine).value.text).toBe('after');
  },
);

it('outlasts 429, 503 and silence, and ends on 204', async () => {
  const stream = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
  const answers = [
    (response) => response.writeHead(429).end(),
    (response) => response.writeHead(503).end(),
    () => {},
    (response) => stream(response).flushHeaders(),
  ];
  const asked = [];
  const { url } = await listen(
    createHttpServer((request, response) => {
      asked.push(request.headers['last-event-id']);
      (answers.shift() ?? (() => response.writeHead(204).end()))(response);
    }),
  );
  const client = new ParlourClient({ url, retryDelayMs: 1, silenceMs: 300 });
  expect(await collect(client.follow('id', { after: 7 }))).toEqual([]);
  expect(asked.slice(0, 5)).toEqual(['7', '7', '7', '7', '7']);
});

it.each(['break', 'abort'])('closes its connection on %s', async (how) => {
  let closed;
  const { url } = await listen(
    createHttpServer((_request, response) => {
      closed = once(response, 'close');
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write('data: {"entry":{"number":0},"game":{"outcome":null}}\n\n');
    }),
  );
  const stop = new AbortController();
  for await (const _ of new ParlourClient({ url }).follow('id', { signal: stop.signal })) {
    if (how === 'break') break;
    setImmediate(() => stop.abort());
  }
  await expect(closed).resolves.toEqual([]);
});

it('throws a refusal', async () => {
  const client = new ParlourClient(await startTestServer());
  await expect(client.follow('missing').next()).rejects.toMatchObject({ code: 'not-found' });
  await expect(client.followChat('missing').next()).rejects.toMatchObject({ code: 'not-found' });
});
