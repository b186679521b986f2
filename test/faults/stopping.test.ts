import { once } from 'node:events';
import { join } from 'node:path';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { BackEndUnderLoad } from '../support/back-end-under-load.js';
import { call, createLongGame, openDatabaseOf } from '../support/over-http.js';
import { expectWhole, PlayersUnderLoad } from '../support/players-under-load.js';
import { run, serve } from '../support/process.js';
import { rawSocket } from '../support/raw-http.js';
import { TournamentUnderLoad } from '../support/tournament-under-load.js';

const KILLS = Number(process.env.KILLS ?? 3);

/** Loads the server, and calls `action` at the answer with this number. */
async function interrupt(players, server, afterAnswers, action) {
  const target = players.answers + afterAnswers;
  await players.play(server, () => players.answers === target && action());
}

it(
  `loses and repeats nothing across ${KILLS} of kill -9 under load`,
  { timeout: 60_000 * KILLS },
  async ({ annotate }) => {
    let server = await serve();
    const guests = new PlayersUnderLoad(32);
    const backEnd = await BackEndUnderLoad.signUp(server, 16);
    const tournament = new TournamentUnderLoad();
    for (let kill = 0; kill < KILLS; kill += 1) {
      const { child } = server;
      await Promise.all([
        interrupt(guests, server, 70 + ((kill * 37) % 70), () => child.kill('SIGKILL')),
        backEnd.play(server),
        tournament.play(server),
      ]);
      await server.ended;
      server = await serve({ cwd: server.cwd });
      for (const players of [guests, backEnd]) {
        await players.expectAllKept(server);
        await players.settle(server);
      }
      await backEnd.expectEventsOfAnswers(server);
      await tournament.expectAllKept(server);
    }

    await tournament.playToEnd(server);
    await tournament.expectAllKept(server);
    for (const players of [guests, backEnd]) await players.expectNoMoreKept(server);
    await annotate(
      `${guests.answers} answers to guests, ${backEnd.answers} to a back end, ${tournament.finished} tournaments`,
    );
    expect(openDatabaseOf(server).pragma('integrity_check', { simple: true })).toBe('ok');
  },
);

it('answers every write that it stored before it exits on SIGTERM', async () => {
  const players = new PlayersUnderLoad(48);
  const server = await serve();
  await interrupt(players, server, 200, () => server.child.kill('SIGTERM'));
  expect(await server.ended).toMatchObject({ code: 0, stderr: '' });

  expect(readdirSync(join(server.cwd, 'data'))).not.toContain('parlour.db-wal');
  const storedWrites = openDatabaseOf(server)
    .prepare('SELECT SUM(1 + version / 2) FROM Game')
    .pluck()
    .get();
  expect(storedWrites).toBe(players.answers);
});

it('finishes a write that is still arriving at SIGTERM', async () => {
  const server = await serve();
  const { id, token } = await createLongGame(server);
  const socket = rawSocket(server.url).setEncoding('utf8');
  socket.write(
    `POST /v1/games/${id}/rolls HTTP/1.1\r\nAuthorization: Bearer ${token}\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n`,
  );
  await once(socket, 'data');
  server.child.kill('SIGTERM');
  await expect
    .poll(() => call(server, 'GET', '/health').catch(() => 'closed'), { timeout: 4_000 })
    .toBe('closed');

  socket.write('{}');
  expect((await once(socket, 'data'))[0]).toMatch(/^HTTP\/1.1 200/);
  expect((await server.ended).code).toBe(0);
});

it('serves from a backup that was taken under load', async () => {
  const players = new PlayersUnderLoad(4);
  const server = await serve();
  const copy = join(server.cwd, 'backups/copy.db');
  let acknowledged;
  let backup: Promise<unknown>;
  await interrupt(players, server, 50, () => {
    acknowledged = [...players.games.values()].map(({ id, token, views }) => ({
      id,
      token,
      view: views.at(-1),
    }));
    backup = run(['backup', copy], { cwd: server.cwd }).finally(() => server.stop());
  });
  expect(await backup).toMatchObject({ code: 0, stderr: '' });
  expect(statSync(copy).mode & 0o777).toBe(0o600);

  const client = new ParlourClient(await serve({ env: { DATABASE_URL: `file:${copy}` } }));
  for (const game of acknowledged)
    expect(await client.game(game, { version: game.view.version })).toEqual(game.view);
  for await (const { id } of client.games()) await expectWhole(client, id);
});

it('backs up over no file, and from no missing database', async () => {
  const server = await serve();
  await server.stop();
  const { cwd } = server;
  expect((await run(['backup', 'copy.db'], { cwd })).code).toBe(0);
  const first = readFileSync(join(cwd, 'copy.db'));
  expect(await run(['backup', 'copy.db'], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exists'),
  });
  expect(readFileSync(join(cwd, 'copy.db')).equals(first)).toBe(true);
  expect(await run(['backup', 'copy.db'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no database'),
  });
});
