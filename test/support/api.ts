import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { buildApp } from '../../src/http/app.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { openServices } from '../../src/services/services.js';
import { expectDocumented } from './contract.js';
import { databaseUrlOf } from './database.js';
import { scratchFile } from './scratch.js';

export const PASSWORD = 'correct horse';

const isRaw = (body) => body === undefined || typeof body === 'string' || Buffer.isBuffer(body);

/** The assembled app on a real database of its own. Every answer is checked against OpenAPI. */
export async function openApi({
  file = scratchFile(),
  contract = { expectDocumented },
  ...options
} = {}) {
  let services;
  let app;

  async function start() {
    services = await openServices({ databaseUrl: databaseUrlOf(file), ...options });
    app = await buildApp(services, { logLevel: 'silent', ...options });
  }

  async function stop() {
    await app?.close();
    await services?.close();
    app = services = undefined;
  }

  async function send(method, url, { body, token, key, headers } = {}) {
    const response = await app.inject({
      method,
      url,
      payload: isRaw(body) ? body : JSON.stringify(body),
      headers: {
        ...(token !== undefined && { authorization: `Bearer ${token}` }),
        ...(key !== undefined && { 'idempotency-key': key }),
        ...headers,
      },
    });
    // Unlike a socket, inject lets no turn pass, so a long row of requests would be shed as backlog.
    await nextTurn();
    const answer = {
      status: response.statusCode,
      headers: response.headers,
      body: /[/+]json/.test(response.headers['content-type']) ? response.json() : response.body,
    };
    contract.expectDocumented(method, url, answer);
    return answer;
  }

  const get = (url, request) => send('GET', url, request);
  const post = (url, body, request) => send('POST', url, { body, ...request });
  const write = (game, route, body, request) =>
    post(`/v1/games/${game.id}/${route}`, body, { token: game.token, ...request });

  await start();
  onTestFinished(stop);

  const api = {
    file,
    send,
    get,
    post,
    write,
    stop,
    start,
    get app() {
      return app;
    },
    get services() {
      return services;
    },
    restart: () => stop().then(start),
    read: async (url, request) => bodyOf(await get(url, request)),
    create: async (body, request) =>
      bodyOf(await post('/v1/games', { players: ['John', 'Tom'], ...body }, request), 201),
    roll: async (game, body) => bodyOf(await write(game, 'rolls', body)),

    signUp: async (name, password = PASSWORD) =>
      bodyOf(await post('/v1/accounts', { name, password }), 201),

    async signUpAdmin(name = 'Admin') {
      await api.signUp(name);
      await setAdmin(databaseUrlOf(file), name, true);
      // The first session is cached for a moment as it was before.
      return bodyOf(await post('/v1/sessions', { name, password: PASSWORD }), 201);
    },

    /** Joins as a guest, or with `token` as an account. Gives the game with the token that plays the seat. */
    async join(game, name, token) {
      return { token, ...bodyOf(await post(`/v1/games/${game.id}/join`, { name }, { token })) };
    },

    /** John's game, and Tom's seat in it. */
    async playApart(body) {
      const john = await api.create({ players: ['John', { open: true }], ...body });
      return { john, tom: await api.join(john, 'Tom') };
    },

    move: async (game, move, body) => bodyOf(await write(game, 'moves', { move, ...body })),

    /** Waits, by long polls, until `isReady` holds for the game. */
    async until(game, isReady) {
      let seen = await api.read(`/v1/games/${game.id}`, game);
      while (!isReady(seen))
        seen = await api.read(`/v1/games/${game.id}?after=${seen.version}&wait=60`, game);
      return seen;
    },

    /** Creates a manual game and types in its rounds. */
    async playManual(rounds, body) {
      const created = await api.create({ ...body, options: { dice: 'manual', ...body?.options } });
      let game = created;
      for (const dice of rounds) game = await api.roll(created, { dice });
      return { ...game, token: created.token };
    },

    /** Creates a game and lets the server roll it to its end. */
    async playOut(body) {
      const created = await api.create(body);
      let game = created;
      while (game.outcome === null) game = await api.roll(created);
      return { ...game, token: created.token };
    },

    /** Every item of a list, following its cursors. */
    async all(url, request) {
      const items = [];
      let cursor = '';
      do {
        const page = await api.read(
          `${url}${url.includes('?') ? '&' : '?'}cursor=${cursor}`,
          request,
        );
        items.push(...page.items);
        cursor = page.nextCursor;
      } while (cursor !== null);
      return items;
    },
  };
  return api;
}

export function bodyOf({ status, body }, expectedStatus = 200) {
  expect(status, JSON.stringify(body)).toBe(expectedStatus);
  return body;
}

export function expectProblem({ status, headers, body }, expectedStatus, code, more = {}) {
  expect(body).toMatchObject({ status: expectedStatus, code, ...more });
  expect(status).toBe(expectedStatus);
  expect(headers['content-type']).toMatch(/^application\/problem\+json/);
  expect(body.detail).toMatch(/\w/);
}

export function expectInvalid(answer, path) {
  expectProblem(answer, 400, 'invalid-request');
  expect(answer.body.errors.map((error) => error.path)).toContain(path);
}
