import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { EXPORTED_LISTS } from '../../src/services/accounts/account-export.js';
import { bodyOf, expectProblem, openApi } from '../support/api.js';
import { runSql } from '../support/database.js';
import { startReceiver } from '../support/receiver.js';
import { OPEN, RATED, user } from '../support/users.js';

const ME = { me: true };

// Any other id, in a new table too, is taken for a person's.
const IDS_OF_THINGS = /^(game|rematch|tournament|webhook|event|subject)Id$/;
const IN_THE_PROFILE = ['Account', 'Rating', 'Ban', 'Renaming'];

it("has a place for every table that holds a player's id", () => {
  const schema = readFileSync(new URL('../../prisma/schema.prisma', import.meta.url), 'utf8');
  const personal = [...schema.matchAll(/^model (\w+) \{$(.*?)^\}/gms)]
    .filter(([, , fields]) =>
      [...fields.matchAll(/^ +(\w+Id) /gm)].some(([, column]) => !IDS_OF_THINGS.test(column)),
    )
    .map(([, table]) => table);
  expect(personal.sort()).toEqual(
    [...Object.values(EXPORTED_LISTS).flat(), ...IN_THE_PROFILE].sort(),
  );
});

it("gives all that is kept about an account, and no secret of its own or another's", async () => {
  const api = await openApi({ webhookAllow: ['127.0.0.1'] });
  const ann = await api.signUpAdmin('Ann');
  const bob = await api.signUp('Bob');
  async function table(body) {
    const game = await api.create({ players: [ME, OPEN], ...body }, bob);
    await api.join(game, undefined, ann.token);
    return game;
  }
  const rated = await table({ ...RATED, metadata: { note: 'for Bob alone' } });
  for (const [turn, cell] of [0, 3, 1, 4, 2].entries())
    bodyOf(
      await api.write(rated, 'moves', { move: { type: 'place', cell } }, turn % 2 ? ann : bob),
    );
  const poker = await table({ type: 'texas-holdem', visibility: 'unlisted' });
  const left = await table({ players: [ME, OPEN, OPEN] });
  await api.write(left, 'chat', { text: 'I say "bye"' }, ann);
  await api.write(left, 'chat', { text: 'Said by Bob' }, bob);
  await api.write(left, 'quit', {}, ann);
  // More users and opponents than are read at once, and all of one name.
  const users = Array.from({ length: 105 }, (_, index) => user(`${index}`, 'Twin'));
  await Promise.all(
    users.map(async (one) => {
      const game = await api.create({ players: [ME, one] }, ann);
      bodyOf(await api.write(game, 'quit', { seat: 0 }, ann));
    }),
  );
  await api.post('/v1/tournaments', { name: 'Cup', format: 'swiss' }, ann);
  await api.post('/v1/reports', { playerId: bob.player.id }, ann);
  await api.post('/v1/reports', { playerId: ann.player.id }, bob);
  await api.write(rated, 'chat', { text: 'Too easy' }, bob);
  const report = bodyOf(await api.post('/v1/reports', { gameId: rated.id, line: 1 }, ann), 201);
  bodyOf(await api.send('DELETE', `/v1/admin/reports/${report.id}`, ann), 204);
  expect((await api.read('/v1/me/export', bob)).adminActs).toEqual([]);
  await api.post('/v1/me/blocks', { playerId: bob.player.id }, ann);
  await api.post('/v1/me/blocks', { playerId: ann.player.id }, bob);
  const { key } = bodyOf(await api.post('/v1/me/keys', { name: 'Bot' }, ann), 201);
  const hook = bodyOf(
    await api.post('/v1/me/webhooks', { url: (await startReceiver()).url }, ann),
    201,
  );

  const answer = await api.get('/v1/me/export', ann);
  const file = bodyOf(answer);
  expect(answer.headers['content-disposition']).toContain('account.json');
  expect(Object.keys(EXPORTED_LISTS).filter((name) => file[name].length === 0)).toEqual([]);
  expect(file.profile).toMatchObject({ ...(await api.read('/v1/me', ann)), admin: true });
  expect(file.profile.ratings).toHaveLength(1);
  expect(file.games.map(({ history: _history, ...game }) => game)).toEqual(
    await api.all('/v1/me/games', ann),
  );
  const history = await api.all(`/v1/games/${poker.id}/history`, ann);
  expect(history).toMatchObject(file.games.find(({ id }) => id === poker.id).history);
  expect(new Set(file.users.map(({ externalId }) => externalId)).size).toBe(105);
  const stats = await runSql(
    api.file,
    `SELECT 1 FROM "HeadToHead" WHERE "playerId" = '${ann.player.id}'`,
  );
  expect([file.users.length, file.headToHead.length]).toEqual([105, stats.length]);
  expect(file.events.map(({ number }) => number)).toEqual(
    (await api.all('/v1/me/events', ann)).map(({ id }) => id),
  );
  expect(file).toMatchObject({
    chat: [{ gameId: left.id, number: 1, text: 'I say "bye"' }],
    seatsLeft: [{ gameId: left.id, seat: 1 }],
    keys: [{ name: 'Bot' }],
    webhooks: [{ url: hook.url }],
    tournaments: [{ name: 'Cup' }],
    blocks: [{ playerId: bob.player.id }],
    reports: [{ playerId: bob.player.id }],
    adminActs: [
      { role: 'subject', action: 'grant-admin' },
      { role: 'admin', action: 'close-report' },
    ],
  });

  const stored = await runSql(
    api.file,
    `SELECT "passwordHash" AS secret FROM "Account" UNION SELECT "id" FROM "Session"
     UNION SELECT "hash" FROM "ApiKey" UNION SELECT "secret" FROM "Webhook"
     UNION SELECT "seed" FROM "Game" WHERE "id" = '${poker.id}'`,
  );
  const secrets = [...stored.map(({ secret }) => secret), 'for Bob alone', 'Said by Bob'];
  const text = JSON.stringify(file);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  expectProblem(await api.get('/v1/me/export', { token: key }), 403, 'forbidden');
});
