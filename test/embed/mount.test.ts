import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import serveStatic from '@fastify/static';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { listenOn, mountIn, newHost } from '../support/host.js';
import { scratchFile } from '../support/scratch.js';
import { startTestServer } from '../support/server.js';

const PLAYERS = { players: ['John', 'Tom'] };
const post = (url, body, headers) => fetch(url, { method: 'POST', body, headers });
const read = async (url, init) => (await fetch(url, init)).json();

async function mounted(prefix = '/games', options) {
  const host = newHost();
  await mountIn(host, prefix, options);
  const origin = await listenOn(host);
  const url = origin + prefix;
  return { host, origin, url, client: new ParlourClient({ url, retries: 0 }) };
}

describe('under a prefix', () => {
  it.each(['/games', '/my/play.room/', '/v1'])('plays and streams a game at %s', async (prefix) => {
    const { client } = await mounted(prefix);
    const created = await client.createGame({ ...PLAYERS, options: { target: 100 } });
    await client.roll(created);
    const kinds = [];
    for await (const { entry } of client.follow(created, { after: 0 })) {
      kinds.push(entry.kind);
      if (entry.number === 2) await client.quit(created);
    }
    expect(kinds).toEqual(['move', 'move', 'quit']);
    expect(await client.avatar(created.players[0].id)).toMatch(/^<svg/);
  });

  it('gives a Location that leads to the game, whatever the body is labelled', async () => {
    const { origin, url } = await mounted();
    for (const label of ['application/json', 'application/x-www-form-urlencoded', 'json']) {
      const answer = await post(`${url}/v1/games/`, JSON.stringify(PLAYERS), {
        'content-type': label,
      });
      const { id } = await answer.json();
      expect(answer.headers.get('location')).toBe(`/games/v1/games/${id}`);
      expect(await read(origin + answer.headers.get('location'))).toMatchObject({ id });
    }
  });

  it("keeps its own limits on bodies, above and below the host's", async () => {
    const host = newHost({ bodyLimit: 100 });
    await mountIn(host, '/games');
    const url = `${await listenOn(host)}/games`;
    const pgn = `{${'long '.repeat(50)}} 1. f3 e5 2. g4 Qh4# 0-1`;
    expect((await new ParlourClient({ url }).importGames(pgn)).items).toHaveLength(1);
    const tooLarge = await post(`${url}/v1/games`, ' '.repeat(70_000));
    expect(await tooLarge.json()).toMatchObject({ status: 413, code: 'too-large' });
  });

  it('describes the same routes, with the prefix as their server', async () => {
    const { url } = await mounted('/v1');
    const { servers, paths } = await read(`${url}/openapi.json`);
    const alone = await read(`${(await startTestServer()).url}/openapi.json`);
    expect(servers).toEqual([{ url: '/v1' }]);
    expect(paths).toEqual(alone.paths);
  });

  it.each(['', '/', '/chess/some-id/replay', '/docs', '/docs/', '/docs/static/index.html'])(
    'links only to what it serves, from the page at "%s"',
    async (path) => {
      const { url } = await mounted();
      const page = await fetch(url + path);
      const links = [...(await page.text()).matchAll(/(?:src|href)="([^"]+)"/g)];
      expect(links.length).toBeGreaterThan(2);
      for (const [, link] of links) {
        const { href } = new URL(link, page.url);
        expect(href).toContain(`${url}/`);
        expect((await fetch(href)).status, href).toBe(200);
      }
    },
  );

  it('names the whole path of a route that it does not have', async () => {
    const { url } = await mounted();
    expect((await read(`${url}/v1/nowhere`)).detail).toBe(
      'There is no GET /games/v1/nowhere. The routes are listed at /games/v1.',
    );
  });

  it('keeps two mounts apart, also within a prefix of the host', async () => {
    const host = newHost();
    await mountIn(host, '/one');
    await host.register(async (scope) => mountIn(scope, '/two'), { prefix: '/club' });
    const origin = await listenOn(host);
    const [one, two] = ['/one', '/club/two'].map((at) => new ParlourClient({ url: origin + at }));
    const [first, second] = [await one.createGame(PLAYERS), await two.createGame(PLAYERS)];
    expect((await one.roll(first)).state.round).toBe(1);
    expect((await two.roll(second)).state.round).toBe(1);
    await expect(two.game(first.id)).rejects.toMatchObject({ code: 'not-found' });
  });
});

describe('the host', () => {
  it('keeps its routes, parsers, handlers and headers', async () => {
    const host = newHost();
    host.addContentTypeParser('text/csv', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body.split(',')),
    );
    host.setErrorHandler((error, _request, reply) => reply.code(418).send({ own: error.code }));
    host.setNotFoundHandler((_request, reply) => reply.code(404).send({ own: 'missing' }));
    await mountIn(host, '/games');
    const schema = { body: { type: 'array' } };
    host.post('/games-shop', { schema }, ({ body }) => body);
    const origin = await listenOn(host);
    const send = (body, label) => post(`${origin}/games-shop`, body, { 'content-type': label });

    const answer = await send('a,b', 'text/csv');
    expect(await answer.json()).toEqual(['a', 'b']);
    expect([...answer.headers.keys()].filter((name) => /^(x-|access-)/.test(name))).toEqual([]);
    expect(await (await send('{}', 'application/json')).json()).toEqual({
      own: 'FST_ERR_VALIDATION',
    });
    expect(await (await send('[]', 'text/xml')).json()).toEqual({
      own: 'FST_ERR_CTP_INVALID_MEDIA_TYPE',
    });
    for (const path of ['/', '/v1/games', '/gamesx', '/docs'])
      expect(await read(origin + path)).toEqual({ own: 'missing' });
    expect(await read(`${origin}/games/v1/games/x`)).toMatchObject({ code: 'not-found' });
  });

  it('may have its own CORS, Swagger, static files and rate limit', async () => {
    const host = newHost();
    await host.register(cors, { origin: 'https://host.example', credentials: true });
    await host.register(rateLimit, { max: 1000 });
    await host.register(swagger, { openapi: { info: { title: 'Host', version: '1' } } });
    await host.register(swaggerUi, { routePrefix: '/docs' });
    await host.register(serveStatic, { root: fileURLToPath(new URL('.', import.meta.url)) });
    host.get('/hello', () => 'hello');
    await mountIn(host, '/games', { corsOrigins: ['https://games.example'] });
    const origin = await listenOn(host);

    const preflight = async (path) =>
      Object.fromEntries(
        (
          await fetch(origin + path, {
            method: 'OPTIONS',
            headers: { origin: 'https://games.example', 'access-control-request-method': 'PATCH' },
          })
        ).headers,
      );
    expect(await preflight('/hello')).toMatchObject({
      'access-control-allow-origin': 'https://host.example',
    });
    const ours = await preflight('/games/v1/me');
    expect(ours['access-control-allow-origin']).toBe('https://games.example');
    expect(ours['access-control-allow-methods']).toContain('PATCH');
    expect(ours).not.toHaveProperty('access-control-allow-credentials');

    expect(Object.keys((await read(`${origin}/docs/json`)).paths)).toEqual(['/hello']);
    expect((await read(`${origin}/games/docs/json`)).info.title).toBe('Parlour');
    expect((await fetch(`${origin}/mount.test.ts`)).status).toBe(200);
    const created = await post(`${origin}/games/v1/games`, JSON.stringify(PLAYERS));
    expect([created.status, created.headers.get('x-ratelimit-limit')]).toEqual([201, '1000']);
  });

  it('guards Parlour with its hooks, which see the whole URL', async () => {
    const host = newHost();
    const seen = [];
    host.addHook('preHandler', async ({ headers }, reply) => {
      await new Promise((resolve) => setTimeout(resolve, 5));
      if (headers.cookie !== 'member') await reply.code(403).send('Members only');
    });
    host.addHook('onResponse', async ({ url }, { statusCode }) => seen.push([url, statusCode]));
    await mountIn(host, '/games');
    const url = `${await listenOn(host)}/games/v1/games`;
    await post(url, JSON.stringify(PLAYERS));
    await post(url, JSON.stringify(PLAYERS), { cookie: 'member' });
    await expect
      .poll(() => seen)
      .toEqual([
        ['/games/v1/games', 403],
        ['/games/v1/games', 201],
      ]);
  });

  it('is told when a hook of its own has used up the body', async () => {
    const host = newHost();
    host.addHook('preValidation', ({ raw }) => text(raw));
    await mountIn(host, '/games');
    const answer = await post(`${await listenOn(host)}/games/v1/games`, JSON.stringify(PLAYERS));
    expect((await answer.json()).message).toMatch(/A hook has read the request's body/);
  });

  it.each([
    [true, 200],
    [false, 429],
  ])('decides whom a request is from: trustProxy %s', async (trustProxy, status) => {
    const host = newHost({ trustProxy });
    await mountIn(host, '/games', { rateLimitPerMinute: 1 });
    const url = `${await listenOn(host)}/games/v1/games`;
    const statuses = [];
    for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2'])
      statuses.push((await fetch(url, { headers: { 'x-forwarded-for': address } })).status);
    expect(statuses).toEqual([200, 429, status]);
  });

  it('gets the log, under its own request ids', async () => {
    const lines = [];
    const stream = { write: (line) => lines.push(JSON.parse(line)) };
    const host = newHost({ logger: { stream }, genReqId: () => 'host-7' });
    await mountIn(host, '/games');
    const answer = await fetch(`${await listenOn(host)}/games/health`);
    expect(answer.headers.get('x-request-id')).toBe('host-7');
    await expect
      .poll(() => lines.find(({ msg }) => msg === 'request'))
      .toMatchObject({ reqId: 'host-7', route: '/health', status: 200 });
  });

  it('can test Parlour by injection', async () => {
    const host = newHost();
    await mountIn(host, '/games');
    const answer = await host.inject({ method: 'POST', url: '/games/v1/games', payload: PLAYERS });
    expect([answer.statusCode, answer.json().type]).toEqual([201, 'dice']);
  });

  it('keeps its environment to itself', async () => {
    vi.stubEnv('BOT_DELAY_MS', 'not for Parlour').stubEnv('CORS_ORIGINS', 'https://host.example');
    onTestFinished(() => vi.unstubAllEnvs());
    const { url } = await mounted('/games', { botDelayMs: undefined });
    expect((await fetch(`${url}/health`)).headers.get('access-control-allow-origin')).toBe('*');
  });

  it('ends streams and long polls, and frees the database, as it closes', async () => {
    const file = scratchFile();
    const { host, url, client } = await mounted('/games', { file });
    const { id } = await client.createGame(PLAYERS);
    const stream = await fetch(`${url}/v1/games/${id}/events`);
    const poll = read(`${url}/v1/games/${id}?after=0&wait=60`);
    await expect
      .poll(async () => (await fetch(`${url}/metrics`)).text())
      .toContain('parlour_watchers 2');
    await host.close();
    expect(await stream.text()).toMatch(/^id: 0\n/);
    expect(await poll).toMatchObject({ id, version: 0 });
    expect(await new ParlourClient(await startTestServer({ file })).game(id)).toMatchObject({ id });
  });
});

it.each([
  [undefined, {}, /prefix must be a path/],
  ['/', {}, /prefix must be a path/],
  ['/:club', {}, /prefix must be a path/],
  ['/games', { games: [{ type: 'pig' }] }, /"pig" cannot be served/],
  ['/games', { port: 80 }, /no option "port" here/],
  ['/games', { botDelayMs: -1 }, /botDelayMs must be a whole number/],
])('refuses the prefix %s with %j, and makes no database', async (prefix, options, message) => {
  const file = scratchFile();
  await expect(mountIn(newHost(), prefix, { file, ...options }).ready()).rejects.toThrow(message);
  expect(existsSync(file)).toBe(false);
});
