import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { bodyOf, expectProblem } from '../support/api.js';
import { call, createLongGame, roll } from '../support/over-http.js';
import { PlayersUnderLoad } from '../support/players-under-load.js';
import { follow } from '../support/streams.js';
import {
  create,
  emptyDatabase,
  inTurns,
  ownCluster,
  read,
  startNode,
  twoNodes,
  untilHealthy,
} from './nodes.js';

const TIMEOUTS = ['timeout 0', 'timeout 1', 'timeout 0', 'timeout 1', 'timeout 0'];

const clocked = (moveSeconds) => ({ options: { target: 1_000 }, clock: { moveSeconds } });
const BOTS = { type: 'tic-tac-toe', players: [{ bot: 'hard' }, { bot: 'hard' }] };

const historyOf = async (node, { id }) =>
  (await read(node, `/v1/games/${id}/history`)).items
    .slice(1)
    .map(({ kind, seat }) => `${kind} ${seat}`);

/** By the list, which wakes no game. */
const untilAllFinished = (node) =>
  expect
    .poll(async () => (await read(node, '/v1/games?status=active')).items, {
      timeout: 60_000,
      interval: 250,
    })
    .toEqual([]);

async function expectNothingLostOrRepeated(players, node) {
  await players.expectAllKept(node);
  await players.settle(node);
  await players.expectNoMoreKept(node);
}

it('loses and repeats nothing when a node is killed under load', async () => {
  const [doomed, survivor] = await twoNodes();
  const players = new PlayersUnderLoad(32);
  await players.play(
    inTurns([doomed, survivor]),
    () => players.answers === 300 && doomed.child.kill('SIGKILL'),
  );
  expect(players.answers).toBeGreaterThanOrEqual(300);
  await expectNothingLostOrRepeated(players, survivor);
});

it('answers 503 while PostgreSQL is down, and then has all that it acknowledged', async () => {
  const cluster = await ownCluster();
  const nodes = await twoNodes(cluster.url);
  const players = new PlayersUnderLoad(32, { mayBeUnavailable: true });
  const crashes = [];
  await players.play(inTurns(nodes), () => {
    if (players.answers === 300) crashes.push(cluster.crash());
  });
  await Promise.all(crashes);
  expect(players.refusals).toBe(32);

  const [id] = players.games.keys();
  for (const node of nodes) {
    for (const path of ['/health', `/v1/games/${id}`, '/v1/games', '/v1/players?name=John'])
      expectProblem(await call(node, 'GET', path), 503, 'unavailable');
  }
  await cluster.start();
  await Promise.all(nodes.map(untilHealthy));
  await expectNothingLostOrRepeated(players, nodes[0]);
  for (const node of nodes) {
    const { code, stdout, stderr } = await node.stop();
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout).not.toContain(new URL(cluster.url).password);
  }
});

it('keeps streams open across an outage, and charges no clock for it', async () => {
  const cluster = await ownCluster();
  const [one, other] = await twoNodes(cluster.url);
  const timed = await create(one, clocked(600));
  const game = await createLongGame(one);
  const stream = await follow(other, game, '?after=0');
  await cluster.crash();
  await sleep(2_000);
  await cluster.start();
  await untilHealthy(one);
  bodyOf(await roll(one, game));
  expect([await stream.next(), await stream.next()]).toMatchObject([{ id: 1 }, { id: 2 }]);

  const deadlineOn = async (node) =>
    Date.parse((await read(node, `/v1/games/${timed.id}`)).deadline);
  const deadline = await deadlineOn(one);
  expect(deadline).toBeGreaterThanOrEqual(Date.parse(timed.deadline) + 2_000);
  // A node that comes while others are up has found no downtime.
  for (const node of [other, await startNode(cluster.url), one])
    expect(await deadlineOn(node)).toBe(deadline);
});

it('takes each deadline and bot turn once, though both nodes know of it', async () => {
  const url = emptyDatabase();
  const env = { BOT_DELAY_MS: '600' };
  const one = await startNode(url, env);
  const [timed, played] = [await create(one, clocked(2)), await create(one, BOTS)];
  // A node that starts takes up all that is open.
  const other = await startNode(url, env);
  await untilAllFinished(other);
  expect(await historyOf(other, timed)).toEqual(TIMEOUTS);
  expect(await read(other, `/v1/games/${played.id}`)).toMatchObject({
    version: 9,
    outcome: { result: 'draw' },
  });
  for (const node of [one, other]) expect(node.output.stdout).not.toContain('"fault"');
});

it('takes over the deadlines and bot turns of a node that has died', async () => {
  const url = emptyDatabase();
  const [doomed, survivor] = await Promise.all([
    startNode(url, { BOT_DELAY_MS: '60000' }),
    startNode(url),
  ]);
  const [timed, played] = [await create(doomed, clocked(1)), await create(doomed, BOTS)];
  await doomed.stop('SIGKILL');
  await untilAllFinished(survivor);
  expect(await historyOf(survivor, timed)).toEqual(TIMEOUTS);
  expect(await historyOf(survivor, played)).toHaveLength(9);
});
