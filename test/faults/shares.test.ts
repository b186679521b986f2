// One address cannot take what the others need. Everything here is counted, and nothing timed.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bodyOf, expectProblem, openApi } from '../support/api.js';
import { storedText } from '../support/database.js';
import { call } from '../support/over-http.js';
import { serve } from '../support/process.js';
import { rawSocket } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';

const NEVER = 600_000;
const LIMITED = { rateLimitPerMinute: 6_000, trustedProxies: ['loopback'], maxWaitMs: NEVER };

const FLOODER = { headers: { 'x-forwarded-for': '192.0.2.1' } };
const PLAYER = { headers: { 'x-forwarded-for': '192.0.2.2' } };

const times = (count, act) => Promise.all(Array.from({ length: count }, act));
const naming = (limit) => ({ detail: expect.stringContaining(limit) });
const refusalsIn = (answers) => answers.filter(({ status }) => status >= 400);

const bots = (count, bot) => Array.from({ length: count }, () => ({ bot }));
const ENDLESS = { players: bots(8, 'easy'), options: { target: 10_000 }, visibility: 'unlisted' };

describe('games with bots', () => {
  it('are limited to 500 for an address, also after a restart, until one ends', async () => {
    const api = await openApi({ ...LIMITED, botDelayMs: NEVER });
    const ended = await api.create({ players: ['John', { bot: 'easy' }] }, FLOODER);
    await api.write(ended, 'quit');
    const create = (caller) => api.post('/v1/games', ENDLESS, caller);
    const answers = await times(510, () => create(FLOODER));
    expect(refusalsIn(answers)).toHaveLength(10);

    await api.restart();
    expectProblem(
      await create(FLOODER),
      429,
      'rate-limited',
      naming('500 running games with bots'),
    );
    expectProblem(await api.write(ended, 'rematch', {}, FLOODER), 429, 'rate-limited');
    bodyOf(await create(PLAYER), 201);
    await api.create({ players: ['John', 'Tom'] }, FLOODER);

    await api.write(answers.find(({ status }) => status === 201).body, 'quit');
    bodyOf(await api.write(ended, 'rematch', {}, FLOODER), 201);
    expectProblem(await create(FLOODER), 429, 'rate-limited');
    await api.stop();
    expect(await storedText(api.file)).not.toContain('192.0.2.1');
  });

  it('no longer count an hour after their player walked away', async () => {
    let time = Date.now();
    const api = await openApi({ ...LIMITED, now: () => time });
    const create = () =>
      api.post('/v1/games', { type: 'tic-tac-toe', players: ['John', { bot: 'easy' }] }, FLOODER);
    expect(refusalsIn(await times(501, create))).toHaveLength(1);
    time += 3_600_000;
    bodyOf(await create(), 201);
  });

  it('put no more than four moves in a commit before a person', async () => {
    const api = await openApi();
    const games = await times(50, () => api.create(ENDLESS));
    const sizes = [];
    api.services.monitor.on('commit', ({ writes }) => sizes.push(writes));
    await api.until(games[0], ({ version }) => version >= 20);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(4);
  });

  it("take turns at the threads with another address's, also after a restart", async () => {
    const waiting = await openApi({ ...LIMITED, botDelayMs: NEVER, thinkMs: 1 });
    // Outside the opening book, so that each move takes its second.
    const options = {
      preset: { fen: 'r3k2r/pppppppp/2n2n2/8/8/2N2N2/PPPPPPPP/R3K2R w KQkq - 0 1' },
    };
    const hardBegins = { type: 'chess', players: [{ bot: 'hard' }, 'John'], options };
    await times(100, () => waiting.create(hardBegins, FLOODER));
    const game = await waiting.create(hardBegins, PLAYER);
    await waiting.stop();

    const api = await openApi({ ...LIMITED, file: waiting.file, thinkMs: 1_000 });
    await api.until(game, ({ version }) => version === 1);
    const moved = (await api.all('/v1/games')).filter(({ version }) => version === 1);
    expect(moved.length).toBeLessThan(10 + 3 * Math.min(availableParallelism(), 8));
  });

  it('leave the queue for the threads when they are quit', async () => {
    const api = await openApi({ thinkMs: NEVER });
    const games = await times(20, () => api.create({ type: 'chess', players: bots(2, 'hard') }));
    await expect
      .poll(() => api.services.enginePool.waiting, { timeout: 30_000 })
      .toBeGreaterThan(10);
    await Promise.all(games.map((game) => api.write(game, 'quit')));
    expect(api.services.enginePool.waiting).toBe(0);
  });

  it('print no warning when many pause at once', async () => {
    const server = await serve({ env: { BOT_DELAY_MS: '60000' } });
    await times(20, () => call(server, 'POST', '/v1/games', { body: ENDLESS }));
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('imports', () => {
  const fileOf = (games) => '1. e4 e5 2. Nf3 Nc6 3. Bb5 * '.repeat(games);

  it('leave another address its turn while one holds all that it may', async () => {
    const api = await openApi(LIMITED);
    let done = 0;
    const flood = times(17, () =>
      api.post('/v1/imports', fileOf(20), FLOODER).finally(() => (done += 1)),
    );
    await expect.poll(() => done, { interval: 1, timeout: 30_000 }).toBeGreaterThan(0);
    bodyOf(await api.post('/v1/imports', fileOf(1), PLAYER), 201);
    expect(done).toBeLessThan(8);

    const [refused, ...others] = refusalsIn(await flood);
    expectProblem(refused, 503, 'unavailable', naming('16 imports at once from one address'));
    expect(others).toEqual([]);
  });

  it('count by what they store', async () => {
    let time = Date.now();
    const api = await openApi({ ...LIMITED, rateLimitPerMinute: 10, now: () => time });
    const send = (caller) => api.post('/v1/imports', fileOf(30), caller);
    // Each stores 30 × (5 + 5) rows, of the 500 that ten requests a minute could in ten minutes.
    expect(bodyOf(await send(FLOODER), 201).items).toHaveLength(30);
    const keyed = { ...FLOODER, key: randomUUID() };
    const last = bodyOf(await send(keyed), 201);
    expect(bodyOf(await send(keyed), 201)).toEqual(last);
    const refused = await send(FLOODER);
    expectProblem(refused, 429, 'rate-limited', naming('500 imported plies in 10 minutes'));
    expect(refused.headers['retry-after']).toBe('600');

    await api.create({}, FLOODER);
    bodyOf(await send(PLAYER), 201);
    time += 600_000;
    bodyOf(await send(FLOODER), 201);
  });
});

it('catches a stream up by bytes, with no gap', async () => {
  const api = await openApi();
  const players = Array.from({ length: 9 }, (_, seat) => `Player ${seat}`);
  const game = await api.create({ type: 'texas-holdem', players });
  let seen = game;
  while (seen.version < 60) seen = await api.move(game, seen.you.legal[1]);

  const request = { gameId: game.id, caller: { kind: 'nobody' } };
  const stream = await api.services.streams.open(request, 0, '192.0.2.1');
  onTestFinished(() => stream.close());
  const versions = [];
  for await (const batch of stream.batches) {
    const allButLast = batch.slice(0, -1).map(({ json }) => json);
    expect(allButLast.join('').length).toBeLessThan(16 * 1024);
    versions.push(...batch.map(({ id }) => id));
    if (versions.length >= 60) break;
  }
  expect(versions).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
});

it("serves one address's lists in turn, and another's beside them", async () => {
  const api = await openApi(LIMITED);
  let done = 0;
  const flood = times(600, () => api.get('/v1/players', FLOODER).finally(() => (done += 1)));
  bodyOf(await api.get('/v1/players', PLAYER));
  expect(done).toBeLessThan(300);
  const [refused] = refusalsIn(await flood);
  expectProblem(refused, 503, 'unavailable', naming('500 lists and exports waiting'));
});

it('holds only so many unfinished uploads of an address, until they are dropped', async () => {
  const server = await startTestServer({ ...LIMITED, requestTimeoutMs: 120_000 });
  const send = (caller) => call(server, 'POST', '/v1/imports', { body: '1. e4 *', ...caller });
  const untilAnswered = (status) =>
    expect.poll(async () => (await send(FLOODER)).status, { timeout: 30_000 }).toBe(status);

  // An import may have 16 times an ordinary body, so 62 of them are 992 writes.
  const sockets = await times(62, async () => {
    const socket = rawSocket(server.url);
    socket.write(
      'POST /v1/imports HTTP/1.1\r\nX-Forwarded-For: 192.0.2.1\r\n' +
        'Content-Length: 1000000\r\nExpect: 100-continue\r\n\r\n',
    );
    await once(socket, 'data');
    return socket;
  });
  await untilAnswered(503);
  expectProblem(await send(FLOODER), 503, 'unavailable', naming('1000 writes under way'));
  bodyOf(await send(PLAYER), 201);
  sockets.forEach((socket) => socket.destroy());
  await untilAnswered(201);
});

it('lets no seat change hands without end', async () => {
  const api = await openApi();
  const game = await api.create({ players: ['John', { open: true }, { open: true }] });
  for (let count = 0; count < 250; count += 1) await api.write(await api.join(game, 'Tom'), 'quit');
  const refused = await api.post(`/v1/games/${game.id}/join`, { name: 'Tom' });
  expectProblem(refused, 409, 'no-open-seat', naming('500 joins and quits'));
});

it('counts an IPv6 network as one address, and a mapped address as itself', async () => {
  const api = await openApi({ ...LIMITED, rateLimitPerMinute: 1 });
  const statuses = [];
  for (const address of [
    '2001:db8::1',
    '2001:DB8::2',
    '2001:db8:0:1::1',
    '192.0.2.1',
    '::ffff:192.0.2.1',
    '::ffff:192.0.2.2',
  ])
    statuses.push((await api.get('/v1/games', { headers: { 'x-forwarded-for': address } })).status);
  expect(statuses).toEqual([200, 429, 200, 200, 429, 200]);
});
