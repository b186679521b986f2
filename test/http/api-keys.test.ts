import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { storePassword } from '../../src/store/maintenance.js';
import { bodyOf, expectInvalid, expectProblem, openApi, PASSWORD } from '../support/api.js';
import { operations } from '../support/contract.js';
import { databaseUrlOf, storedText } from '../support/database.js';
import { collect } from '../support/players-under-load.js';
import { startReceiver } from '../support/receiver.js';
import { startTestServer } from '../support/server.js';
import { withStore } from '../support/stored-games.js';
import { follow, untilWatchers } from '../support/streams.js';

async function withAccount(options) {
  const api = await openApi(options);
  const ann = await api.signUp('Ann');
  async function newKey(scopes) {
    const key = bodyOf(await api.post('/v1/me/keys', { name: 'Bot', scopes }, ann), 201);
    return { id: key.id, token: key.key };
  }
  return { api, ann, newKey };
}

it('plays as its account, for good, and is stored only as a hash', async () => {
  let time = Date.parse('2026-03-01T12:00Z');
  const { api, ann, newKey } = await withAccount({ now: () => time });
  const { id, token } = await newKey();
  const listed = {
    id,
    name: 'Bot',
    scopes: ['read', 'play', 'manage'],
    createdAt: '2026-03-01T12:00:00.000Z',
  };
  expect(await api.all('/v1/me/keys', ann)).toEqual([{ ...listed, lastUsedAt: null }]);

  time += 1_000;
  const game = await api.create(
    { players: [{ me: true }, { name: 'Tom', externalId: '7' }] },
    { token },
  );
  expect((await api.roll({ id: game.id, token })).version).toBe(2);
  expect(await api.all('/v1/me/keys', ann)).toEqual([
    { ...listed, lastUsedAt: '2026-03-01T12:00:01.000Z' },
  ]);

  time += 400 * 24 * 3_600_000;
  await api.restart();
  expect((await api.read('/v1/me', { token })).name).toBe('Ann');
  await api.stop();
  expect(await storedText(api.file)).not.toContain(token.slice(4));
});

describe.each(operations.filter((operation) => 'x-scope' in operation))(
  '$method $path',
  (operation) => {
    it('takes a key with the scope that OpenAPI names, and no other', async () => {
      const { api, newKey } = await withAccount();
      const [example] = Object.values(
        Object.values(operation.requestBody?.content ?? {})[0]?.examples ?? {},
      );
      // A filter that names the caller is what makes some lists look at the token.
      const query =
        { listPlayers: '?externalId=7', getLeaderboard: '?owner=me' }[operation.operationId] ?? '';
      const path =
        operation.path
          .replace('{type}', 'dice')
          .replace('{number}', '1')
          .replaceAll(/\{\w+\}/g, randomUUID()) + query;
      const accepted = [];
      for (const scope of ['read', 'play', 'manage', 'admin']) {
        const { token } = await newKey([scope]);
        const { body } = await api.send(operation.method, path, { token, body: example?.value });
        if (body.reason !== 'missing-scope') accepted.push(scope);
      }
      expect(accepted).toEqual(operation['x-scope'] === 'session' ? [] : [operation['x-scope']]);
    });
  },
);

it('makes no key, changes no password and deletes no account', async () => {
  const { api, newKey } = await withAccount();
  const { token } = await newKey();
  const body = { password: 'another password', currentPassword: PASSWORD };
  expectProblem(await api.post('/v1/me/keys', { name: 'More' }, { token }), 403, 'forbidden');
  expectProblem(await api.send('PATCH', '/v1/me', { token, body }), 403, 'forbidden');
  expectProblem(await api.send('DELETE', '/v1/me', { token }), 403, 'forbidden');
});

it('is given again to a retry from the same session alone', async () => {
  const { api, ann } = await withAccount();
  const create = ({ token }) => api.post('/v1/me/keys', { name: 'Bot' }, { token, key: 'once' });
  const first = bodyOf(await create(ann), 201);
  expect(bodyOf(await create(ann), 201)).toEqual(first);
  const other = bodyOf(await api.post('/v1/sessions', { name: 'Ann', password: PASSWORD }), 201);
  expectProblem(await create(other), 422, 'idempotency-mismatch');
  expect(await api.all('/v1/me/keys', ann)).toHaveLength(1);
  await api.stop();
  expect(await storedText(api.file)).not.toContain(first.key.slice(4));
});

it('is one of at most 20, and needs a name and a scope', async () => {
  const { api, ann } = await withAccount();
  const create = (body) => api.post('/v1/me/keys', body, ann);
  expectInvalid(await create({}), 'name');
  expectInvalid(await create({ name: 'Bot', scopes: [] }), 'scopes');
  expectInvalid(await create({ name: 'Bot', scopes: ['root'] }), 'scopes.0');
  const answers = await Promise.all(Array.from({ length: 21 }, () => create({ name: 'Bot' })));
  const [refused, ...others] = answers.filter(({ status }) => status !== 201);
  expectProblem(refused, 409, 'limit-reached', { detail: expect.stringContaining('20 keys') });
  expect(others).toEqual([]);
  expect(new Set((await api.all('/v1/me/keys?limit=3', ann)).map(({ id }) => id)).size).toBe(20);
});

it.each([
  ['its owner deletes it', ({ api, ann, id }) => api.send('DELETE', `/v1/me/keys/${id}`, ann)],
  ['its account is deleted', ({ api, ann }) => api.send('DELETE', '/v1/me', ann)],
  [
    'the password is reset',
    ({ api }) => storePassword(databaseUrlOf(api.file), 'Ann', 'hash').then(api.restart),
  ],
])('ends when %s, and not when another tries', async (_when, end) => {
  const { api, ann, newKey } = await withAccount();
  const { id, token } = await newKey();
  expectProblem(
    await api.send('DELETE', `/v1/me/keys/${id}`, await api.signUp('Bea')),
    404,
    'not-found',
  );
  await api.read('/v1/me', { token });
  await end({ api, ann, id });
  expectProblem(await api.get('/v1/me', { token }), 401, 'unauthenticated');
});

it('leaves no key or webhook to a stranger whose session a reset has ended', async () => {
  const { api, ann } = await withAccount({ webhookAllow: ['127.0.0.1'] });
  const hook = { url: (await startReceiver()).url };
  bodyOf(await api.post('/v1/me/webhooks', hook, ann), 201);
  await storePassword(databaseUrlOf(api.file), 'Ann', 'hash');

  // The server may still have the session in its cache.
  expectProblem(await api.post('/v1/me/keys', { name: 'Stranger' }, ann), 401, 'unauthenticated');
  expect((await api.post('/v1/me/webhooks', hook, ann)).status).toBeOneOf([401, 404]);
  await withStore(api, async ({ apiKeyReads, webhookReads }) => {
    expect(await apiKeyReads.of(ann.player.id)).toEqual([]);
    expect(await webhookReads.of(ann.player.id)).toEqual([]);
  });
});

it('takes its open streams with it, and no others', async () => {
  const server = await startTestServer();
  const guest = new ParlourClient(server);
  const ann = guest.as((await guest.signUp({ name: 'Ann', password: PASSWORD })).token);
  const [ended, kept] = [
    await ann.keys.create({ name: 'Old' }),
    await ann.keys.create({ name: 'New' }),
  ];
  const { id } = await ann.createGame({ players: [{ me: true }, 'Tom'] });
  await follow(server, { id, token: ended.key });
  await follow(server, { id, token: kept.key });
  const events = collect(guest.as(ended.key).events.follow()).catch((error) => error.code);
  await untilWatchers(server, 3);

  await ann.keys.delete(ended.id);
  await untilWatchers(server, 1);
  expect(await events).toBe('unauthenticated');
  expect(await collect(ann.keys.list())).toMatchObject([{ name: 'New' }]);
});
