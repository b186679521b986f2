// Closing any descriptor of the database frees the process's locks, and with them its log.
import { existsSync, linkSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { bodyOf, expectProblem } from '../support/api.js';
import { call, openDatabaseOf } from '../support/over-http.js';
import { expectOneLine, launch, run, serve } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';

const HOST = fileURLToPath(new URL('../fixtures/host.js', import.meta.url));

const create = (server) =>
  call(server, 'POST', '/v1/games', { body: { players: ['John', 'Tom'] } });

async function startHost(act) {
  const host = launch([act], { script: HOST });
  const [, url] = await host.printed(/listening on (\S+)\n/);
  return { ...host, url };
}

/**
 * A shell that can lock the database for itself deletes the log when it closes. Older releases of
 * SQLite try that by default, and newer ones in the exclusive mode.
 */
function readFromOutside(server) {
  const database = openDatabaseOf(server);
  database.exec('PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE');
  try {
    database.prepare('SELECT count(*) FROM Game').get();
  } catch (error) {
    if (error.code !== 'SQLITE_BUSY') throw error;
  }
  database.close();
}

async function gamesAfterKill(server) {
  await server.stop('SIGKILL');
  return bodyOf(await call(await serve({ cwd: server.cwd }), 'GET', '/v1/games')).items.length;
}

async function expectSixGamesKept(server) {
  bodyOf(await create(server), 201);
  readFromOutside(server);
  for (let count = 0; count < 5; count += 1) bodyOf(await create(server), 201);
  expect(await gamesAfterKill(server)).toBe(6);
}

it.each(['starts a second server', 'mounts a second server'])(
  'loses no game after its host %s on the same file',
  async (act) => {
    const server = await startHost(act);
    expect(server.output.stdout).toContain('another Parlour process is using it');
    await expectSixGamesKept(server);
  },
);

it("offers none of a database's files as a dictionary, under any name", async () => {
  const cwd = scratchFolder();
  const inData = (name) => join(cwd, 'data', name);
  mkdirSync(inData(''));
  writeFileSync(inData('pets.txt'), 'cat\n');
  const server = await serve({ cwd, env: { WORD_LISTS_DIR: 'data' } });
  symlinkSync(inData('parlour.db'), inData('soft.txt'));
  linkSync(inData('parlour.db'), inData('hard.txt'));
  linkSync(inData('parlour.db-shm'), inData('index.txt'));
  expect(await run(['backup', 'data/monday.db'], { cwd })).toMatchObject({ code: 0 });

  const { items } = bodyOf(await call(server, 'GET', '/v1/dictionaries'));
  expect(items.map(({ name }) => name)).toEqual(['english', 'pets']);
  for (const name of ['parlour', 'parlour.db-shm', 'parlour.db.lock', 'soft', 'hard', 'index']) {
    const answer = await call(server, 'GET', `/v1/dictionaries/${name}/words/cat`);
    expectProblem(answer, 404, 'not-found', { detail: expect.stringContaining('no dictionary') });
  }
  await expectSixGamesKept(server);
});

it("acknowledges nothing once its host's own code has cost it the log", async () => {
  const server = await startHost('reads the file');
  bodyOf(await create(server), 201);
  readFromOutside(server);
  expectProblem(await create(server), 503, 'unavailable');
  expectProblem(await create(server), 503, 'unavailable');
  expectProblem(await call(server, 'GET', '/health'), 503, 'unavailable');
  await server.printed(/Restart the server/);
  expect(await gamesAfterKill(server)).toBe(1);
});

it('backs up to no name that SQLite would take for its own', async () => {
  const server = await serve();
  const target = 'data/parlour.db-journal';
  expectOneLine(await run(['backup', target], server), /keeps the name/);
  expect(existsSync(join(server.cwd, target))).toBe(false);
});
