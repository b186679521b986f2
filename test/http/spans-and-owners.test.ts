import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

const RATED = { rated: true, clock: { moveSeconds: 600 } };

const user = (externalId) => ({ name: `User ${externalId}`, externalId });

/** A game that the first of two players wins. */
async function win(api, players, body, request) {
  const game = await api.create({ type: 'tic-tac-toe', players, ...body }, request);
  for (const [turn, cell] of [0, 3, 1, 4, 2].entries()) {
    const token = players[turn % 2].externalId === undefined ? game.token : request.token;
    await api.move({ id: game.id, token }, { type: 'place', cell });
  }
  return game;
}

const rowsOf = (rows) =>
  rows.map(({ rank, name, won, played }) => `${rank} ${name} ${won}/${played}`);

it('counts a span by when its games were created, both ends included', async () => {
  let time = Date.parse('2026-01-31T23:59:59.999Z');
  const api = await openApi({ now: () => time });
  const [john] = (await win(api, ['John', 'Tom'])).players;
  time += 1;
  await win(api, ['Tom', 'John']);
  await win(api, ['Tom', 'John'], { visibility: 'unlisted' });
  await win(api, ['John', 'Ann']);

  const stats = (query) => api.read(`/v1/players/${john.id}/stats?${query}`);
  expect(await stats('to=2026-01-31')).toMatchObject({ played: 1, won: 1 });
  expect(await stats('from=2026-02-01')).toMatchObject({ played: 3, won: 1, lost: 2 });
  expect(await stats('from=2026-02-01&visibility=public')).toMatchObject({ played: 2, lost: 1 });
  expect(await stats('from=2000-01-01')).toEqual(await stats(''));
  expect(await stats('from=2000-01-01&limit=1')).toEqual(await stats('limit=1'));
  const { nextCursor } = (await stats('limit=1')).headToHead;
  expect(await stats(`from=2000-01-01&cursor=${nextCursor}`)).toEqual(
    await stats(`cursor=${nextCursor}`),
  );
  expectInvalid(
    await api.get(`/v1/players/${john.id}/stats?from=2026-02-02&to=2026-02-01`),
    'from',
  );

  const board = async (query) =>
    rowsOf(await api.all(`/v1/leaderboards/tic-tac-toe?limit=1&${query}`));
  expect(await board('from=2026-02-01')).toEqual(['1 Tom 2/2', '2 John 1/3', '3 Ann 0/1']);
  expect(await board('to=2026-01-31')).toEqual(['1 John 1/1', '2 Tom 0/1']);
  expect(await board('from=2026-02-01&kind=account')).toEqual([]);
  expectInvalid(await api.get('/v1/leaderboards/dice?from=2026-02-02&to=2026-02-01'), 'from');
});

it('lists and ranks the users of a back end for it alone, also after unrated games', async () => {
  const api = await openApi();
  const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
  await win(api, [user('1'), user('2')], { rated: false }, ann);
  await win(api, [user('1'), 'John'], { rated: false }, ann);
  await win(api, [user('9'), user('1')], { rated: false }, bob);

  for (const span of ['', '&from=2000-01-01']) {
    const rows = await api.all(`/v1/leaderboards/tic-tac-toe?owner=me&limit=1${span}`, ann);
    expect(rowsOf(rows)).toEqual(['1 User 1 2/2', '2 User 2 0/1']);
    expect(rows.map(({ externalId }) => externalId)).toEqual(['1', '2']);
  }
  const idsAt = async (url, caller) =>
    (await api.all(url, caller)).map(({ externalId }) => externalId);
  expect(await idsAt('/v1/players?owner=me&limit=1', bob)).toEqual(['1', '9']);
  expect(await idsAt('/v1/players?owner=me&name=user 2', ann)).toEqual(['2']);
  expect(await idsAt('/v1/players?externalId=2', ann)).toEqual(['2']);
  expect(await idsAt('/v1/players?externalId=2', bob)).toEqual([]);

  for (const url of ['/v1/players?', '/v1/leaderboards/tic-tac-toe?from=2000-01-01']) {
    expect(JSON.stringify(await api.read(url, ann))).not.toMatch(/externalId|ownerId/);
    expectProblem(await api.get(`${url}&owner=me`), 401, 'unauthenticated');
  }
});

it("shows a user's rating to the back end alone, and ranks the rated first", async () => {
  const api = await openApi();
  const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
  const [one] = (await win(api, [user('1'), user('2')], RATED, ann)).players;
  await win(api, [user('3'), user('1')], { rated: false }, ann);

  const rows = await api.all('/v1/leaderboards/tic-tac-toe?owner=me&limit=1', ann);
  expect(rowsOf(rows)).toEqual(['1 User 1 1/1', '2 User 2 0/1', '3 User 3 1/1']);
  expect(rows.map((row) => 'rating' in row)).toEqual([true, true, false]);
  expect(await api.all('/v1/leaderboards/tic-tac-toe', ann)).toEqual([]);
  expect(await api.all('/v1/leaderboards/tic-tac-toe?kind=guest')).toEqual([]);

  const url = `/v1/players/${one.id}/stats`;
  expect((await api.read(url, ann)).ratings).toMatchObject([{ rating: rows[0].rating }]);
  for (const other of [bob, {}, { token: 'stale' }])
    expect((await api.read(url, other)).ratings).toEqual([]);

  const { id, key } = bodyOf(await api.post('/v1/me/keys', { name: 'Bot' }, ann), 201);
  await api.send('DELETE', `/v1/me/keys/${id}`, ann);
  expectProblem(await api.get(url, { token: key }), 401, 'unauthenticated');
});

it('leaves an erased user out of the lists of the back end', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  await win(api, [user('1'), user('2')], RATED, ann);
  expect((await api.send('DELETE', '/v1/me/users/1', ann)).status).toBeLessThan(300);

  const board = '/v1/leaderboards/tic-tac-toe?owner=me';
  for (const url of ['/v1/players?owner=me', board, `${board}&from=2000-01-01`])
    expect((await api.all(url, ann)).map(({ name }) => name)).toEqual(['User 2']);
  expect(await api.all('/v1/players?externalId=1', ann)).toEqual([]);
});
