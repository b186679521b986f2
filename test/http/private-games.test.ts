import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { follow, untilWatchers } from '../support/streams.js';
import { tournamentsOf } from '../support/tournament-api.js';

const PRIVATE = { visibility: 'private' };
const OPEN = { open: true };

const invitedBy = ({ invitation }) => ({ headers: { 'parlour-invitation': invitation } });

async function openPrivately() {
  const api = await openApi();
  return {
    api,
    statusOf: async ({ id }, request, rest = '') =>
      (await api.get(`/v1/games/${id}${rest}`, request)).status,
    join: ({ id, invitation }, name, request) =>
      api.post(`/v1/games/${id}/join`, { name, invitation }, request),
  };
}

it('lets in seats, the creator, the challenged, admins, and whoever has the invitation', async () => {
  const { api, statusOf, join } = await openPrivately();
  const [ann, bea, admin] = [
    await api.signUp('Ann'),
    await api.signUp('Bea'),
    await api.signUpAdmin(),
  ];
  const order = { ...PRIVATE, players: ['John', { account: 'Bea' }, OPEN] };
  const request = { token: ann.token, key: randomUUID() };
  const game = await api.create(order, request);
  expect(game.invitation).toHaveLength(43);
  expect(await api.create(order, request)).toEqual(game);
  expect(await api.create({ visibility: 'unlisted' })).not.toHaveProperty('invitation');
  for (const { token, player } of [game, ann, bea, admin])
    expect(await statusOf(game, { token }, '/chat'), player?.name).toBe(200);
  expect((await api.all('/v1/me/games', bea)).map(({ id }) => id)).toEqual([game.id]);
  expect(await api.read(`/v1/games/${game.id}`, game)).not.toHaveProperty('invitation');

  // The invitation shows the terms, and nothing that was said or done.
  expect(await statusOf(game, invitedBy(game))).toBe(200);
  for (const rest of ['/chat', '/history', '/events', '/export'])
    expect(await statusOf(game, invitedBy(game), rest)).toBe(404);
  expectProblem(await join({ id: game.id }, undefined, admin), 403, 'forbidden');
  expectProblem(await join({ id: game.id, invitation: 'é'.repeat(43) }, 'Tom'), 404, 'not-found');
  const tom = bodyOf(await join(game, 'Tom'));
  expect(tom).not.toHaveProperty('invitation');
  expect(bodyOf(await join({ id: game.id }, undefined, bea)).status).toBe('active');
  expect(await statusOf(game, invitedBy(game))).toBe(404);
  expectProblem(await join(game, 'Late'), 409, 'no-open-seat', {
    detail: 'Every seat of this game is taken.',
  });

  await api.restart();
  expect((await api.read(`/v1/games/${game.id}`, tom)).you.seat).toBe(2);
  expect((await api.read(`/v1/games/${game.id}?spectate=true`, tom)).you).toBeNull();
  expect(await statusOf(game)).toBe(404);

  const rated = { type: 'chess', players: [{ me: true }, OPEN], clock: { moveSeconds: 60 } };
  expectInvalid(await api.post('/v1/games', { ...rated, ...PRIVATE, rated: true }, ann), 'rated');
  expectInvalid(await api.post('/v1/matchmaking', { name: 'Tom', ...PRIVATE }), 'visibility');
  expectInvalid(await api.post('/v1/imports?visibility=private', '1. e4 1-0'), 'visibility');
});

it('keeps a rematch private, and shows it to the token of the game before', async () => {
  const { api, statusOf, join } = await openPrivately();
  const john = await api.create({ ...PRIVATE, players: ['John', OPEN, OPEN] });
  const leaver = bodyOf(await join(john, 'Lee'));
  bodyOf(await api.write(leaver, 'quit'));
  const tom = bodyOf(await join(john, 'Tom'));
  const sue = bodyOf(await join(john, 'Sue'));
  for (const player of [tom, sue]) bodyOf(await api.write(player, 'quit'));

  const rematch = bodyOf(await api.write(john, 'rematch'), 201);
  expect(rematch.visibility).toBe('private');
  expect(await statusOf(rematch, tom)).toBe(200);
  for (const outsider of [{}, leaver, invitedBy(john)])
    expect(await statusOf(rematch, outsider)).toBe(404);
  expect(await statusOf(rematch, bodyOf(await api.write(tom, 'rematch')))).toBe(200);
});

it('ends the streams and polls of one who leaves or signs out', async () => {
  const { api, join } = await openPrivately();
  const server = { url: await api.app.listen({ host: '127.0.0.1', port: 0 }) };
  const ann = await api.signUp('Ann');
  const john = await api.create({ ...PRIVATE, players: ['John', OPEN, OPEN, OPEN] });
  const tom = bodyOf(await join(john, 'Tom'));
  bodyOf(await join(john, undefined, ann));
  const toms = await follow(server, tom, '?spectate=true');
  const anns = await follow(server, { id: john.id, token: ann.token }, '?spectate=true');
  for (const stream of [toms, anns]) expect((await stream.next()).game.you).toBeNull();
  const polls = [tom, ann].map((who) => api.get(`/v1/games/${john.id}/chat?wait=60`, who));
  polls.push(api.get(`/v1/games/${john.id}?after=2&wait=60`, tom));
  await untilWatchers(server, 5);

  await api.send('DELETE', '/v1/sessions/current', ann);
  expect(await anns.next()).toBeUndefined();
  const key = randomUUID();
  const left = bodyOf(await api.write(tom, 'quit', {}, { key }));
  expect(await toms.next()).toBeUndefined();
  bodyOf(await api.write(john, 'chat', { text: 'They have gone' }), 201);
  for (const poll of polls) expectProblem(await poll, 404, 'not-found');
  expect(bodyOf(await api.write(tom, 'quit', {}, { key }))).toEqual(left);
});

it('shows a tournament and all its games to its organiser and entrants', async () => {
  const { api, statusOf } = await openPrivately();
  const tournaments = tournamentsOf(api);
  const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
  const client = new ParlourClient({ url });
  const ann = await api.signUp('Ann');
  const order = [{ ...PRIVATE, entrants: [{ account: 'Ann' }] }, { key: randomUUID() }];
  const created = await tournaments.create(...order);
  const { id, invitation } = created;
  expect((await tournaments.create(...order)).invitation).toBe(invitation);
  expect((await client.tournaments.get({ id, invitation })).name).toBe('Friday night');
  await expect(client.tournaments.entrants({ id, invitation })).rejects.toMatchObject({
    status: 404,
  });

  const enter = (name) => tournaments.write({ id }, 'join', { name, invitation });
  const [al, bo, cy] = [await enter('Al'), await enter('Bo'), await enter('Cy')];
  await tournaments.write(cy, 'withdraw');
  await tournaments.write(created, 'start');
  const path = `/v1/games?tournamentId=${id}`;
  const [game] = await api.all(path, created);
  for (const inside of [created, ann, al, bo]) {
    expect(await statusOf(game, inside, '/history')).toBe(200);
    expect((await api.all(path, inside)).map((one) => one.id)).toEqual([game.id]);
  }
  expect(await statusOf(game, cy)).toBe(404);
  expect(await api.all(path, cy)).toEqual([]);
  expect(await api.read(`/v1/exports/games?tournamentId=${id}`, al)).toContain(game.id);
  const { value } = await client.tournaments.export(al).next();
  expect(value.length).toBeGreaterThan(0);
});

it('lists the players on both sides of more private guests than are read at once', async () => {
  const api = await openApi();
  await api.create({ players: ['Ann', 'Zoe'] });
  const names = Array.from({ length: 250 }, (_, index) => `Hidden ${index}`);
  await tournamentsOf(api).create({ format: 'swiss', visibility: 'private', entrants: names });
  expect((await api.all('/v1/players?limit=1')).map(({ name }) => name)).toEqual(['Ann', 'Zoe']);
});
