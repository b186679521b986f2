import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { expectInvalid, expectProblem, PASSWORD } from '../support/api.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { collect } from '../support/players-under-load.js';
import { rawSocket } from '../support/raw-http.js';
import { startTestServer } from '../support/server.js';
import { follow, untilWatchers } from '../support/streams.js';

const quit = (server, game) => call(server, 'POST', `/v1/games/${game.id}/quit`, game);
const ids = (events) => events.map(({ id }) => id);

describe('a stream', () => {
  it('starts with the latest entry, gives each viewer their view of each, and ends with the game', async () => {
    const server = await startTestServer();
    const game = await createLongGame(server);
    await roll(server, game);
    const [seated, watching] = [
      await follow(server, game, '?seat=1'),
      await follow(server, { id: game.id }),
    ];
    expect(Object.fromEntries(seated.response.headers)).toMatchObject({
      'content-type': 'text/event-stream; charset=utf-8',
      'access-control-allow-origin': '*',
    });
    await roll(server, game);
    await quit(server, game);

    for (const [stream, token, query] of [
      [seated, game.token, '&seat=1'],
      [watching, undefined, ''],
    ] as const) {
      const events = await collect(stream.blocks);
      expect(ids(events)).toEqual([2, 3, 4, 5]);
      const history = (await call(server, 'GET', `/v1/games/${game.id}/history`, { token })).body
        .items;
      for (const { id, entry, game: view } of events) {
        expect(entry).toEqual(history[id]);
        expect(view).toEqual(
          (await call(server, 'GET', `/v1/games/${game.id}?version=${id}${query}`, { token })).body,
        );
      }
    }
    await untilWatchers(server, 0);
  });

  it('resumes with no gap and no repeat while the game goes on', async () => {
    const server = await startTestServer();
    const game = await createLongGame(server);
    for (let round = 0; round < 60; round += 1) await roll(server, game);
    const [stream] = await Promise.all([
      follow(server, game, '?after=0', { 'last-event-id': '3' }),
      ...Array.from({ length: 40 }, () => roll(server, game)),
    ]);
    await quit(server, game);
    expect(ids(await collect(stream.blocks))).toEqual(
      Array.from({ length: 198 }, (_, index) => index + 4),
    );
  });

  it('is 204 once the end has been seen, and refuses an entry that does not exist', async () => {
    const server = await startTestServer();
    const game = await createLongGame(server);
    await quit(server, game);
    const get = (query, headers) =>
      call(server, 'GET', `/v1/games/${game.id}/events${query}`, { headers });
    expect((await get('?after=1')).status).toBe(204);
    expect((await get('')).body).toMatch(/^id: 1\n/);
    expectInvalid(await get('?after=2'), 'after');
    expectInvalid(await get('', { 'last-event-id': 'x' }), 'Last-Event-ID');
    await untilWatchers(server, 0);
  });

  it('has heartbeats, and is let go when its reader leaves', async () => {
    const server = await startTestServer({ heartbeatMs: 20 });
    const stream = await follow(server, await createLongGame(server), '?after=0');
    expect(await stream.next()).toBe(':');
    await untilWatchers(server, 1);
    stream.stop();
    await untilWatchers(server, 0);
  });

  it('ends when the server closes', async () => {
    const server = await startTestServer();
    const stream = await follow(server, await createLongGame(server));
    expect((await stream.next()).id).toBe(0);
    await server.close();
    expect(await collect(stream.blocks)).toEqual([]);
  });

  it('shows nothing more to a session that has ended', async () => {
    const server = await startTestServer();
    const { token } = (
      await call(server, 'POST', '/v1/accounts', { body: { name: 'Ann', password: PASSWORD } })
    ).body;
    const game = (
      await call(server, 'POST', '/v1/games', { token, body: { players: [{ me: true }, 'Tom'] } })
    ).body;
    const stream = await follow(server, { id: game.id, token });
    expect((await stream.next()).game.you.seats).toEqual([0]);
    await call(server, 'DELETE', '/v1/sessions/current', { token });
    await roll(server, game);
    expect(await collect(stream.blocks)).toEqual([]);
  });

  it('cuts off a reader who does not read, holds up nobody, and can be resumed', async () => {
    const server = await startTestServer({ slowReaderMs: 300 });
    // Long names and eight seats, so that a few hundred rounds are more than the sockets' buffers hold.
    const players = Array.from('abcdefgh', (letter) => letter + '🎲'.repeat(39));
    const game = (
      await call(server, 'POST', '/v1/games', { body: { players, options: { target: 10_000 } } })
    ).body;
    const socket = rawSocket(server.url);
    socket.write(`GET /v1/games/${game.id}/events HTTP/1.0\r\n\r\n`);
    await once(socket, 'readable');

    let latest = game;
    while (latest.outcome === null) latest = (await roll(server, game)).body;
    await untilWatchers(server, 0);

    const received = Buffer.concat(await socket.toArray()).toString();
    const lastId = Number([...received.matchAll(/^id: (\d+)\ndata: .*\n\n/gm)].at(-1)[1]);
    expect(lastId).toBeLessThan(latest.version);
    const patient = await startTestServer({ file: (await server.close(), server.file) });
    const rest = await collect((await follow(patient, game, `?after=${lastId}`)).blocks);
    expect(ids(rest)).toEqual(
      Array.from({ length: latest.version - lastId }, (_, index) => lastId + 1 + index),
    );
  });
});

describe('a long poll', () => {
  it('answers when the game moves, and at once if it has', async () => {
    const server = await startTestServer();
    const game = await createLongGame(server);
    const poll = () => call(server, 'GET', `/v1/games/${game.id}?after=0&wait=60`, game);
    const waiting = poll();
    await untilWatchers(server, 1);
    await call(server, 'POST', `/v1/games/${game.id}/chat`, {
      ...game,
      body: { text: 'Not a move' },
    });
    await roll(server, game);
    expect((await waiting).body).toMatchObject({ version: 2, you: { seats: [0, 1] } });
    expect((await poll()).body.version).toBe(2);
  });

  it('answers with the same game when its time is up, or the server closes', async () => {
    const server = await startTestServer();
    const { id } = await createLongGame(server);
    expect((await call(server, 'GET', `/v1/games/${id}/chat?after=0&wait=1`)).body.items).toEqual(
      [],
    );
    expect((await call(server, 'GET', `/v1/games/${id}?after=0&wait=1`)).body.version).toBe(0);
    const waiting = call(server, 'GET', `/v1/games/${id}/chat?wait=60`);
    await untilWatchers(server, 1);
    await server.close();
    expect((await waiting).status).toBe(200);
  });

  it('brings the next chat line', async () => {
    const server = await startTestServer();
    const game = await createLongGame(server);
    const waiting = call(server, 'GET', `/v1/games/${game.id}/chat?after=0&wait=60`);
    await untilWatchers(server, 1);
    await call(server, 'POST', `/v1/games/${game.id}/chat`, { ...game, body: { text: 'Hi' } });
    expect((await waiting).body.items).toMatchObject([{ number: 1, text: 'Hi' }]);
  });

  it('is refused with the cause', async () => {
    const server = await startTestServer();
    const { id } = await createLongGame(server);
    expectInvalid(await call(server, 'GET', `/v1/games/${id}?after=0&wait=61`), 'wait');
    expectInvalid(await call(server, 'GET', `/v1/games/${id}?wait=5`), 'after');
    expectProblem(await call(server, 'GET', '/v1/games/42/chat?wait=60'), 404, 'not-found');
  });
});
