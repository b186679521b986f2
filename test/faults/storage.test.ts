import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectProblem } from '../support/api.js';
import { call, createLongGame, openDatabaseOf, roll } from '../support/over-http.js';
import { expectWhole } from '../support/players-under-load.js';
import { serve } from '../support/process.js';

const versionOf = async (server, { id }) =>
  bodyOf(await call(server, 'GET', `/v1/games/${id}`)).version;

async function expectOutageAndRecovery(server, { begin, end }) {
  const game = await createLongGame(server);
  await roll(server, game);

  begin();
  const refused = await roll(server, game, 'again');
  expectProblem(refused, 503, 'unavailable');
  expect(refused.headers['retry-after']).toBe('1');
  expectProblem(await call(server, 'GET', '/health'), 503, 'unavailable');
  expect(await versionOf(server, game)).toBe(2);
  expect((await call(server, 'GET', `/v1/games/${game.id}/history`)).body.items).toHaveLength(3);

  end();
  expect((await call(server, 'GET', '/health')).status).toBe(200);
  expect(bodyOf(await roll(server, game, 'again')).version).toBe(4);
  await server.stop('SIGKILL');
  const restarted = await serve({ cwd: server.cwd });
  expect(await versionOf(restarted, game)).toBe(4);
  await expectWhole(new ParlourClient(restarted), game.id);
}

// A limit on the size of the process's files fails writes as a full disk does, and needs no root.
it.skipIf(process.platform !== 'linux')(
  'gives 503 while the disk is full, and recovers',
  async () => {
    const server = await serve();
    const limit = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    await expectOutageAndRecovery(server, {
      // Room for part of a commit, which must not be seen.
      begin: () => limit(statSync(`${server.cwd}/data/parlour.db-wal`).size + 6_000),
      end: () => limit('unlimited'),
    });
  },
);

it('gives 503 while another program holds the write lock, and recovers', async () => {
  const server = await serve();
  const database = openDatabaseOf(server);
  await expectOutageAndRecovery(server, {
    begin: () => database.exec('BEGIN IMMEDIATE'),
    end: () => database.exec('ROLLBACK'),
  });
});

it('fails a bad write alone, and none of it is stored', async () => {
  const server = await serve();
  const games = await Promise.all(Array.from({ length: 30 }, () => createLongGame(server)));
  const bad = games[15];
  // A stray row, which the last statement of this game's first round runs into.
  openDatabaseOf(server).prepare('INSERT INTO Roll VALUES (?, 1, 1, 1, 1, 2, 0)').run(bad.id);

  const answers = await Promise.all(games.map((game) => roll(server, game)));
  expect(answers.map(({ status }) => status)).toEqual(
    games.map((game) => (game === bad ? 503 : 200)),
  );
  expect(await Promise.all(games.map((game) => versionOf(server, game)))).toEqual(
    games.map((game) => (game === bad ? 0 : 2)),
  );
  expect((await call(server, 'GET', '/health')).status).toBe(200);
});

it("keeps a throw in one game's rules to that game", async () => {
  const first = await serve();
  const [broken, sound] = [await createLongGame(first), await createLongGame(first)];
  await first.stop();
  openDatabaseOf(first).prepare(`UPDATE Game SET state = '{}' WHERE id = ?`).run(broken.id);

  const server = await serve({ cwd: first.cwd });
  const [thrown, rolled] = await Promise.all([roll(server, broken), roll(server, sound)]);
  expectProblem(thrown, 500, 'internal-error', {
    detail: expect.stringContaining(thrown.headers['x-request-id']),
  });
  expect(rolled.status).toBe(200);
  expect(bodyOf(await call(server, 'GET', '/v1/games')).items.map(({ id }) => id)).toEqual([
    sound.id,
  ]);
  await server.printed(new RegExp(`${thrown.headers['x-request-id']}.*TypeError`));
});
