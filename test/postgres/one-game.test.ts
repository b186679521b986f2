// One game, played on two nodes.
import { describe, expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectProblem } from '../support/api.js';
import { query } from '../support/database.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { expectWhole } from '../support/players-under-load.js';
import { follow, untilWatchers } from '../support/streams.js';
import { faultyLinkTo } from './faulty-link.js';
import {
  countsOf,
  create,
  emptyDatabase,
  inTurns,
  post,
  range,
  read,
  startNode,
  statusesOf,
  times,
  twoNodes,
} from './nodes.js';

const place = (node, game, cell, more) =>
  post(node, `/v1/games/${game.id}/moves`, { move: { type: 'place', cell }, ...more }, game);

it('is never forked by moves that reach both at once, and each is stored once', async () => {
  const nodes = await twoNodes();
  const either = inTurns(nodes);
  const game = await createLongGame(either);
  const rolls = await times(100, () => roll(either, game));
  expect(
    rolls.map((answer) => bodyOf(answer).state.round).sort((one, other) => one - other),
  ).toEqual(range(1, 100));

  const repeated = await times(10, () => roll(either, game, 'one key'));
  expect(new Set(repeated.map((answer) => bodyOf(answer).version))).toEqual(new Set([202]));

  const guarded = await times(10, () =>
    post(either, `/v1/games/${game.id}/rolls`, { expectedVersion: 202 }, game),
  );
  expect(countsOf(guarded.map(({ body }) => body.code ?? 'stored'))).toEqual({
    stored: 1,
    'stale-version': 9,
  });
  for (const node of nodes) await expectWhole(new ParlourClient(node), game.id);

  const waiting = await create(either, { players: ['John', { open: true }] });
  const joins = await times(10, (index) =>
    post(either, `/v1/games/${waiting.id}/join`, { name: `Tom ${index}` }),
  );
  expect(statusesOf(joins)).toEqual({ 200: 1, 409: 9 });

  const said = await times(16, (index) =>
    post(either, `/v1/games/${game.id}/chat`, { text: `Line ${index}` }, game),
  );
  expect(new Set(said.map((answer) => bodyOf(answer, 201).number))).toEqual(new Set(range(1, 16)));
});

it('is not read, or refused, from what a node had cached before news of a move came', async () => {
  const url = emptyDatabase();
  const slow = await faultyLinkTo(url);
  const [one, other] = await twoNodes(slow.url);
  const game = await create(one, { type: 'tic-tac-toe' });
  const path = `/v1/games/${game.id}`;
  await read(other, path);
  slow.holdNews();

  // By each node's cache it is the other seat's turn, at an earlier version.
  bodyOf(await place(one, game, 0, { seat: 0 }));
  bodyOf(await place(other, game, 4, { seat: 1, expectedVersion: 1 }));
  bodyOf(await place(one, game, 1, { seat: 0 }));
  expect((await read(other, path)).version).toBe(3);
  // By its cache this move is good.
  bodyOf(await place(other, game, 2, { seat: 1 }));
  expectProblem(await place(one, game, 8, { seat: 1 }), 409, 'not-your-turn');
  expect((await read(one, `${path}/history`)).items).toHaveLength(5);

  bodyOf(await post(other, `${path}/chat`, { text: 'Hello' }, game), 201);
  expect((await read(one, `${path}/chat`)).items).toMatchObject([{ text: 'Hello' }]);
  expect(slow.heldNews()).toBeGreaterThanOrEqual(10);
});

describe('a watcher', () => {
  it("sees both nodes' entries once and in order, also across the loss of its node's connection", async () => {
    const url = emptyDatabase();
    const [one, other] = await Promise.all([
      startNode(url),
      startNode(url, { PGAPPNAME: 'the watched node' }),
    ]);
    const game = await createLongGame(one);
    const stream = await follow(other, { id: game.id }, '?after=0');
    await times(30, () => roll(one, game));
    const either = inTurns([one, other]);
    await times(30, () => roll(either, game));
    const seen = [];
    while (seen.length < 120) seen.push(await stream.next());

    // Stopped, so that it cannot be back before the rolls are stored.
    other.child.kill('SIGSTOP');
    const ended = await query(
      url,
      `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
       WHERE application_name = 'the watched node' AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')`,
    );
    expect(ended).toEqual([{ pg_terminate_backend: true }]);
    await times(10, () => roll(one, game));
    other.child.kill('SIGCONT');
    while (seen.length < 140) seen.push(await stream.next());

    bodyOf(await post(one, `/v1/games/${game.id}/quit`, { seat: 0 }, game));
    for await (const event of stream.blocks) seen.push(event);
    expect(seen.map(({ id, entry, game: { version } }) => [id, entry.number, version])).toEqual(
      range(1, 141).map((number) => [number, number, number]),
    );
  });

  it("is woken in a long poll by the other node's move and chat", async () => {
    const [one, other] = await twoNodes();
    const game = await createLongGame(one);
    const path = `/v1/games/${game.id}`;
    // Were they answered only when the wait ends, they would still be open at the checks below.
    const polls = Promise.all([
      read(other, `${path}?after=0&wait=60`),
      read(other, `${path}/chat?after=0&wait=60`),
    ]);
    await untilWatchers(other, 2);
    await roll(one, game);
    await untilWatchers(other, 1);
    await call(one, 'POST', `${path}/chat`, { body: { text: 'Hello' }, token: game.token });
    await untilWatchers(other, 0);
    expect(await polls).toMatchObject([{ version: 2 }, { items: [{ number: 1, text: 'Hello' }] }]);
  });
});
