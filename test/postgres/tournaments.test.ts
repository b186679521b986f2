import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { bodyOf } from '../support/api.js';
import {
  emptyDatabase,
  inTurns,
  post,
  read,
  startNode,
  statusesOf,
  times,
  twoNodes,
} from './nodes.js';

const create = async (node, body) =>
  bodyOf(
    await post(node, '/v1/tournaments', { name: 'Friday', format: 'round-robin', ...body }),
    201,
  );

async function until(node, { id, token }, isReady) {
  let seen = await read(node, `/v1/tournaments/${id}`, { token });
  while (!isReady(seen))
    seen = await read(node, `/v1/tournaments/${id}?after=${seen.version}&wait=60`, { token });
  return seen;
}

/** Every stored game has its one place in the rounds, and every point comes from a game. */
async function expectEachOnce(node, { id }, { rounds, games }) {
  const { items } = await read(node, `/v1/tournaments/${id}/rounds`);
  expect(items).toHaveLength(rounds);
  const placed = items.flatMap(({ pairings }) => pairings.flatMap(({ gameIds }) => gameIds));
  const stored = (await read(node, '/v1/games?limit=100')).items.map((game) => game.id);
  expect(placed).toHaveLength(games);
  expect(new Set(stored)).toEqual(new Set(placed));
  const standings = await read(node, `/v1/tournaments/${id}/standings`);
  expect(standings.items.reduce((sum, { points }) => sum + points, 0)).toBe(games);
}

it('takes entries, one start and the ends of games from two nodes at once', async () => {
  const nodes = await twoNodes();
  const any = inTurns(nodes);
  const event = await create(any, { type: 'tic-tac-toe' });
  const path = `/v1/tournaments/${event.id}`;
  // Each guest sends their entry to both nodes.
  const keys = Array.from({ length: 6 }, () => randomUUID());
  const join = (index) =>
    post(
      any,
      `${path}/join`,
      { name: `Guest ${Math.floor(index / 2)}` },
      { key: keys[Math.floor(index / 2)] },
    );
  const joined = (await times(12, join)).map((answer) => bodyOf(answer));
  expect(new Set(joined.map(({ token }) => token)).size).toBe(6);
  expect(statusesOf(await times(4, () => post(any, `${path}/start`, {}, event)))).toEqual({
    200: 1,
    409: 3,
  });

  // Both players of each game resign, each wherever the balancer sends them.
  await times(6, async (index) => {
    const guest = joined[2 * index];
    const hasNews = ({ status, you }) => status === 'finished' || you.gameIds.length > 0;
    for (;;) {
      const { status, you } = await until(any, guest, hasNews);
      if (status === 'finished') return;
      await post(any, `/v1/games/${you.gameIds[0]}/quit`, {}, guest);
    }
  });
  await expectEachOnce(any, event, { rounds: 5, games: 15 });
});

it('is finished by one node when the other is killed', async () => {
  const url = emptyDatabase();
  const [doomed, survivor] = await Promise.all([
    startNode(url, { BOT_DELAY_MS: '20' }),
    startNode(url),
  ]);
  const entrants = Array.from({ length: 5 }, () => ({ bot: 'easy' }));
  const event = await create(doomed, { entrants, gamesPerPairing: 4, options: { target: 20 } });
  bodyOf(await post(doomed, `/v1/tournaments/${event.id}/start`, {}, event));
  await until(survivor, event, ({ round, progress }) => round > 1 || progress.decided > 0);
  await doomed.stop('SIGKILL');
  await until(survivor, event, ({ status }) => status === 'finished');
  await expectEachOnce(survivor, event, { rounds: 5, games: 40 });
});
