import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { PASSWORD } from '../support/api.js';
import { collect } from '../support/players-under-load.js';
import { serve } from '../support/process.js';
import { expectSoundLedger } from '../support/wallets.js';

const TABLES_AT_ONCE = 12;
const BUY_IN = 40;

it('keeps every wallet in step with its tables across kill -9', async () => {
  let server = await serve();
  const { token } = await new ParlourClient(server).signUp({ name: 'Ann', password: PASSWORD });
  const acknowledged = [];

  async function playUntilKilled(client, killAt) {
    for (;;) {
      const { id } = await client.createGame({
        type: 'slots',
        players: [{ me: true }],
        options: { buyIn: BUY_IN },
        wallet: true,
      });
      if (acknowledged.push(id) === killAt) server.child.kill('SIGKILL');
      await client.move(id, { move: { type: 'spin', amount: 1 } });
      await client.quit(id);
    }
  }

  for (const killAt of [25, 60, 90]) {
    const client = new ParlourClient({ url: server.url, token, retries: 0 });
    await Promise.allSettled(
      Array.from({ length: TABLES_AT_ONCE }, () => playUntilKilled(client, killAt)),
    );
    expect(acknowledged.length).toBeGreaterThanOrEqual(killAt);
    await server.ended;
    server = await serve({ cwd: server.cwd });
  }

  const client = new ParlourClient({ url: server.url, token });
  const lines = await collect(client.ledger());
  expectSoundLedger(lines, (await client.me()).chips);
  const games = await collect(client.games());
  expect(games.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  const expected = games.flatMap(({ id, outcome, state }) => [
    `${id} ${-BUY_IN}`,
    ...(outcome === null ? [] : [`${id} ${state.stacks[0]}`]),
  ]);
  const recorded = lines.flatMap(({ gameId, amount }) =>
    gameId === null ? [] : [`${gameId} ${amount}`],
  );
  expect(new Set(recorded)).toEqual(new Set(expected));
  expect(recorded).toHaveLength(expected.length);
});
