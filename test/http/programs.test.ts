import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi, PASSWORD } from '../support/api.js';
import { OPEN, RATED } from '../support/users.js';

const mark = (api, { token }, program) => api.send('PATCH', '/v1/me', { body: { program }, token });

it('shows a program as one wherever it is shown, until it takes that back', async () => {
  const api = await openApi();
  const credentials = { name: 'Deep', password: PASSWORD };
  const deep = bodyOf(await api.post('/v1/accounts', { ...credentials, program: true }), 201);
  const ann = await api.signUp('Ann');
  const { key } = bodyOf(await api.post('/v1/me/keys', { name: 'Engine' }, deep), 201);
  const game = await api.create({ ...RATED, players: [{ me: true }, OPEN] }, ann);
  bodyOf(await api.write(await api.join(game, undefined, key), 'quit'));
  const rematch = bodyOf(await api.write(game, 'rematch', {}, deep), 201);
  const challenge = await api.create({ players: [{ me: true }, { account: 'Deep' }] }, ann);
  const order = { name: 'Open', format: 'swiss', entrants: [{ me: true }, 'Tom'] };
  const tournament = `/v1/tournaments/${bodyOf(await api.post('/v1/tournaments', order, deep), 201).id}`;

  const { id } = deep.player;
  async function marks() {
    const shown = [
      await api.read('/v1/me', { token: key }),
      (await api.read(`/v1/games/${game.id}`)).players[1],
      (await api.read(`/v1/games/${rematch.id}`)).players[0],
      (await api.read(`/v1/games/${challenge.id}`)).players[1],
      (await api.all('/v1/games?status=finished'))[0].players[1],
      await api.read(`/v1/players/${id}`),
      (await api.all('/v1/players?name=deep'))[0],
      (await api.read(`/v1/players/${id}/stats`)).player,
      (await api.read(`/v1/players/${ann.player.id}/stats`)).headToHead.items[0].opponent,
      (await api.all('/v1/leaderboards/tic-tac-toe'))[1],
      (await api.all('/v1/leaderboards/tic-tac-toe?from=2000-01-01'))[1],
      (await api.read(tournament)).organiser,
      (await api.read(`${tournament}/entrants`)).items[0].player,
      (await api.read(`${tournament}/standings`)).items[0].player,
    ];
    return shown.map(({ name, program }) => `${name} ${program}`);
  }
  expect(deep.player).toEqual({ id, name: 'Deep', kind: 'account', program: true });
  expect(ann.player).not.toHaveProperty('program');
  expect(await marks()).toEqual(Array(14).fill('Deep true'));

  expect(bodyOf(await mark(api, deep, false))).not.toHaveProperty('program');
  expect(await marks()).toEqual(Array(14).fill('Deep undefined'));
  expect(bodyOf(await mark(api, deep, true)).program).toBe(true);
  bodyOf(await api.send('PATCH', '/v1/me', { body: { avatar: null }, token: deep.token }));
  expect(await marks()).toEqual(Array(14).fill('Deep true'));
});

it('limits changes of the mark, and counts no request that changes nothing', async () => {
  const api = await openApi({ rateLimitPerMinute: 1_000 });
  const ann = await api.signUp('Ann');
  expectInvalid(await mark(api, ann, 'yes'), 'program');
  for (let change = 0; change < 10; change += 1) bodyOf(await mark(api, ann, change % 2 === 0));
  bodyOf(await mark(api, ann, false));
  expectProblem(await mark(api, ann, true), 429, 'rate-limited');
  expect(await api.read('/v1/me', ann)).not.toHaveProperty('program');
});
