import { expect, it } from 'vitest';
import { bodyOf } from '../support/api.js';
import { call } from '../support/over-http.js';
import { run } from '../support/process.js';
import { follow } from '../support/streams.js';
import { create, emptyDatabase, post, read, signUp, twoNodes } from './nodes.js';

it('holds a ban and a renaming on the node that did not make them', async () => {
  const url = emptyDatabase();
  const [here, there] = await twoNodes(url);
  const [admin, ann] = [await signUp(here, 'Admin'), await signUp(there, 'Ann')];
  expect((await run(['admin', 'grant', 'Admin'], { env: { DATABASE_URL: url } })).code).toBe(0);
  const change = async (id, body) =>
    bodyOf(await call(here, 'PATCH', `/v1/admin/players/${id}`, { body, token: admin.token }));
  const game = await create(there, { players: ['Rude', 'Spam', 'Tom'] });
  const [rude, spam] = game.players;

  const stream = await follow(there, { id: game.id, token: ann.token });
  await change(ann.player.id, { banned: true });
  for await (const block of stream.blocks) expect(block.game?.outcome ?? null).toBeNull();
  expect((await call(there, 'GET', '/v1/me', ann)).status).toBe(401);

  await change(rude.id, { name: 'Kind' });
  await expect
    .poll(async () => (await read(there, `/v1/games/${game.id}`)).players[0].name)
    .toBe('Kind');

  const seat = (name) => post(there, '/v1/games', { players: [name, 'Tom'] });
  const flood = async () => {
    while ((await seat('Spam')).status === 201);
  };
  await Promise.all([flood(), flood(), change(spam.id, { banned: true })]);
  expect((await seat('Spam')).body.reason).toBe('banned');
  expect((await seat('Rude')).body.reason).toBe('name-retired');
  // Only the game for three goes on, without Spam.
  const active = async () =>
    (await read(there, `/v1/games?playerId=${spam.id}&status=active`)).items.map(({ id }) => id);
  await expect.poll(active, { timeout: 30_000 }).toEqual([game.id]);
});
