// Narrow races, held open by a lock in the database or by a slow link to it.
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { bodyOf, expectProblem } from '../support/api.js';
import { query } from '../support/database.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { follow } from '../support/streams.js';
import { faultyLinkTo } from './faulty-link.js';
import { create, emptyDatabase, post, read, signUp, startNode, twoNodes } from './nodes.js';

/** Begins a transaction with `sql`, and keeps its locks until `release`. */
async function hold(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  const schema = new URL(url).searchParams.get('schema');
  await client.query(`SET search_path = "${schema}"; BEGIN; ${sql}`);
  const waiting = `FROM pg_stat_activity WHERE ${client.processID} = ANY (pg_blocking_pids(pid))`;
  return {
    untilAwaited: () =>
      expect.poll(() => query(url, `SELECT pid ${waiting}`), { timeout: 30_000 }).not.toEqual([]),
    cutOffThoseWaiting: () => query(url, `SELECT pg_terminate_backend(pid, 10000) ${waiting}`),
    release: () => client.query('COMMIT'),
  };
}

it('gives up a seat that an account took while it was being deleted', async () => {
  const url = emptyDatabase();
  const [one, other] = await twoNodes(url);
  const ann = await signUp(one, 'Ann');
  const { id } = await create(one, { players: ['John', { open: true }] });

  const seats = await hold(url, 'LOCK "Seat" IN EXCLUSIVE MODE');
  const joining = post(other, `/v1/games/${id}/join`, {}, ann);
  await seats.untilAwaited();
  expect((await call(one, 'DELETE', '/v1/me', ann)).status).toBe(204);
  await seats.release();
  bodyOf(await joining);

  expect(await read(other, `/v1/games/${id}`)).toMatchObject({
    status: 'finished',
    players: [{ name: 'John' }, { name: expect.stringMatching(/^Deleted player/) }],
  });
});

it('answers with the review that was stored, where another node was first', async () => {
  const url = emptyDatabase();
  const node = await startNode(url);
  const game = await create(node, { type: 'tic-tac-toe' });
  const path = `/v1/games/${game.id}`;
  bodyOf(await post(node, `${path}/moves`, { move: { type: 'place', cell: 4 } }, game));
  bodyOf(await post(node, `${path}/quit`, { seat: 1 }, game));

  const first = await hold(url, `INSERT INTO "Review" VALUES ('${game.id}', '[]')`);
  const review = read(node, `${path}/review`);
  await first.untilAwaited();
  await first.release();
  expect((await review).items).toEqual([]);
});

it('goes on with a stream whose read of the database has failed', async () => {
  const url = emptyDatabase();
  const node = await startNode(url);
  const { token } = await signUp(node, 'Ann');
  const game = await createLongGame(node);
  const stream = await follow(node, { id: game.id, token }, '?after=0');

  const sessions = await hold(url, 'LOCK "Session"');
  bodyOf(await roll(node, game));
  await sessions.untilAwaited();
  await sessions.cutOffThoseWaiting();
  await sessions.release();
  expect([await stream.next(), await stream.next()]).toMatchObject([{ id: 1 }, { id: 2 }]);
});

it("shows one who gets up no later version, with the next player's tiles", async () => {
  const url = emptyDatabase();
  const link = await faultyLinkTo(url);
  const [slow, other] = await Promise.all([startNode(link.url), startNode(url)]);
  const players = ['John', { open: true }, { open: true }];
  const { id } = await create(other, { type: 'scrabble', players });
  const path = `/v1/games/${id}`;
  const join = async (name) => bodyOf(await post(other, `${path}/join`, { name }));
  link.holdNews();
  const eve = await join('Eve');
  await read(slow, path);

  const held = link.holdAnswerWith(id);
  const peek = call(slow, 'GET', `${path}?version=4`, { token: eve.token });
  const release = await held;
  bodyOf(await post(other, `${path}/quit`, {}, eve));
  await join('Tom');
  expect(await join('Ann')).toMatchObject({ version: 4, status: 'active' });
  release();
  expectProblem(await peek, 404, 'not-found');
});
