import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { OPEN, storedRows } from '../support/users.js';

it('counts each reporter once, shows the admins what stands today, and closes', async () => {
  const api = await openApi();
  const admin = await api.signUpAdmin();
  const [ann, rude] = [await api.signUp('Ann'), await api.signUp('Rude')];
  const game = await api.create({ players: [{ me: true }, OPEN] }, rude);
  const tom = await api.join(game, 'Tom');
  await api.write(game, 'chat', { text: 'Buy gold' }, rude);
  const report = (who, body) => api.post('/v1/reports', body, who);
  const list = () => api.all('/v1/admin/reports?limit=1', admin);
  const line = { gameId: game.id, line: 1 };
  const name = { playerId: rude.player.id };

  const twice = await Promise.all([1, 2].map(() => report(ann, { ...line, reason: 'spam' })));
  expect(new Set(twice.map(({ status }) => status))).toEqual(new Set([200, 201]));
  const { id } = bodyOf(await report(tom, { ...name, reason: 'abuse' }), 201);
  bodyOf(await report(tom, line), 201);
  // Another game's token from the same address is no new voice.
  bodyOf(await report(await api.create(), line), 200);
  bodyOf(await report(rude, { playerId: tom.players[1].id }), 201);
  expect(await list()).toMatchObject([
    {
      id: twice[0].body.id,
      name: 'Rude',
      line: { gameId: game.id, number: 1, text: 'Buy gold' },
      count: 2,
      reasons: { spam: 1, abuse: 0, privacy: 0, other: 1 },
    },
    { id, ...name, name: 'Rude', line: null, count: 1 },
    { name: 'Tom' },
  ]);
  expect((await storedRows(api.file)).match(/Buy gold/g)).toHaveLength(1);

  const hidden = await api.create({ visibility: 'private' });
  await api.write(hidden, 'chat', { text: 'Among ourselves' });
  expectProblem(await report(ann, { gameId: hidden.id, line: 1 }), 404, 'not-found');
  bodyOf(await report(hidden, { gameId: hidden.id, line: 1 }), 201);
  // A report goes with its game.
  bodyOf(await api.send('DELETE', `/v1/admin/games/${hidden.id}`, admin), 204);
  expectProblem(await report({}, name), 401, 'unauthenticated');
  for (const missing of [
    { ...line, line: 2 },
    { ...line, gameId: randomUUID() },
    { playerId: randomUUID() },
  ])
    expectProblem(await report(ann, missing), 404, 'not-found');
  for (const body of [{}, { gameId: game.id }, { ...line, ...name }])
    expectInvalid(await report(ann, body), '');
  expectInvalid(await report(ann, { ...name, reason: 'He is called Rude' }), 'reason');
  expectInvalid(await report(rude, line), '');

  bodyOf(await api.send('DELETE', `/v1/admin/reports/${id}`, admin), 204);
  expectProblem(await api.send('DELETE', `/v1/admin/reports/${id}`, admin), 404, 'not-found');
  expect(await storedRows(api.file)).toContain('close-report');
  expect(await list()).toHaveLength(2);
  bodyOf(await report(tom, name), 201);
  // Those about an account, and those that it made, go with it.
  await api.send('DELETE', '/v1/me', rude);
  expect(await list()).toEqual([]);
});

it('takes 30 reports an hour from an address, and keeps 50 open for a reporter', async () => {
  let time = 1_800_000_000_000;
  const api = await openApi({ rateLimitPerMinute: 6000, now: () => time });
  const games = await Promise.all(
    Array.from({ length: 26 }, (_, index) => api.create({ players: [`A${index}`, `B${index}`] })),
  );
  const ids = games.flatMap(({ players }) => players.map(({ id }) => id));
  const report = (playerId) => api.post('/v1/reports', { playerId }, games[0]);
  for (const id of ids.slice(0, 30)) bodyOf(await report(id), 201);
  expectProblem(await report(ids[30]), 429, 'rate-limited');
  time += 60 * 60_000;
  const last = await Promise.all(ids.slice(30).map(report));
  expect(last.filter(({ status }) => status === 201)).toHaveLength(20);
  expect(last.filter(({ body }) => body.code === 'limit-reached')).toHaveLength(2);
});
