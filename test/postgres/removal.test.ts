// Games and tournaments that are removed on one node while another uses them.
import { expect, it } from 'vitest';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { bodyOf, expectProblem, PASSWORD } from '../support/api.js';
import { query } from '../support/database.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { follow, untilWatchers } from '../support/streams.js';
import { create, emptyDatabase, post, read, signUp, statusesOf, times, twoNodes } from './nodes.js';

it('removes each game once, and ends play and watching on the other node', async () => {
  const url = emptyDatabase();
  const [one, other] = await twoNodes(url);
  await signUp(one, 'Admin');
  await setAdmin(url, 'Admin', true);
  const { token } = bodyOf(
    await post(one, '/v1/sessions', { name: 'Admin', password: PASSWORD }),
    201,
  );
  const remove = (node, path) => call(node, 'DELETE', `/v1/admin/${path}`, { token });

  const finished = await times(8, async () => {
    const game = await create(one, { options: { target: 2 } });
    while (bodyOf(await roll(other, game)).outcome === null);
    return game;
  });
  const [kept, watched, ...raced] = finished;
  const answers = await Promise.all(
    raced.flatMap(({ id }) => [one, other].map((node) => remove(node, `games/${id}`))),
  );
  expect(statusesOf(answers)).toEqual({ 204: 6, 404: 6 });

  const running = await createLongGame(other);
  const stream = await follow(other, running);
  const poll = call(other, 'GET', `/v1/games/${watched.id}/chat?wait=60`);
  await untilWatchers(other, 2);
  async function untilRefused(write) {
    for (;;) {
      const { status } = await write();
      if (status >= 300) return status;
    }
  }
  const say = () => post(other, `/v1/games/${running.id}/chat`, { text: 'Hello' }, running);
  const refusals = Promise.all([untilRefused(() => roll(other, running)), untilRefused(say)]);
  for (const { id } of [running, watched]) bodyOf(await remove(one, `games/${id}`), 204);
  const [rollStatus, chatStatus] = await refusals;
  expect([404, 409]).toContain(rollStatus);
  expect(chatStatus).toBe(404);
  expectProblem(await poll, 404, 'not-found');
  for await (const block of stream.blocks) expect(block).toBeDefined();
  await untilWatchers(other, 0);

  const order = { name: 'Cup', format: 'round-robin', type: 'chess', entrants: ['Ann', 'Bea'] };
  const cup = bodyOf(await post(other, '/v1/tournaments', order), 201);
  bodyOf(await post(other, `/v1/tournaments/${cup.id}/start`, {}, cup));
  const watching = call(other, 'GET', `/v1/tournaments/${cup.id}?after=1000&wait=60`);
  await untilWatchers(other, 1);
  expect(bodyOf(await remove(one, `tournaments/${cup.id}`))).toEqual({ removed: 1, more: false });
  expectProblem(await watching, 404, 'not-found');

  for (const node of [one, other]) {
    const stats = await read(node, `/v1/players/${kept.players[0].id}/stats`);
    expect(stats).toMatchObject({ played: 1, headToHead: { items: [{ played: 1 }] } });
    expect((await read(node, '/v1/games')).items.map(({ id }) => id)).toEqual([kept.id]);
  }
  expect(await query(url, 'SELECT * FROM "GameCount" WHERE "count" <> 0')).toEqual([
    { type: 'dice', status: 'finished', count: 1 },
  ]);
});
