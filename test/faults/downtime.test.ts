// Time in which nobody could move is charged to nobody, and setting the clock changes no game's time.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectProblem, openApi } from '../support/api.js';
import { databaseUrlOf, POSTGRES_URL } from '../support/database.js';
import { call, openDatabaseOf } from '../support/over-http.js';
import { serve, withClock } from '../support/process.js';
import { scratchFile } from '../support/scratch.js';

const HOUR_MS = 3_600_000;

const chess = (initialSeconds) => ({
  type: 'chess',
  players: ['John', 'Tom'],
  clock: { initialSeconds },
});

const E4 = { type: 'move', notation: 'e4' };

describe("when the machine's clock is set back an hour", () => {
  async function openAtNoon(options) {
    const clock = { time: Date.parse('2026-03-01T12:00Z') };
    return { clock, api: await openApi({ now: () => clock.time, ...options }) };
  }

  it('a new game has its own time and no more', async () => {
    const { api, clock } = await openAtNoon();
    await api.create();
    clock.time -= HOUR_MS;
    const game = await api.create({ clock: { moveSeconds: 600 } });
    expect(game.deadline).toBe('2026-03-01T11:10:00.000Z');
    expect((await api.roll(game)).deadline).toBe('2026-03-01T11:10:00.000Z');
    expect((await api.all(`/v1/games/${game.id}/history`)).map(({ kind }) => kind)).toEqual([
      'create',
      'move',
      'move',
    ]);
  });

  it.each([
    ['runs', () => {}],
    ['is stopped', (api) => api.stop()],
  ])('a bank keeps what it had, while the server %s', async (_state, before) => {
    const { api, clock } = await openAtNoon();
    const game = await api.create(chess(600));
    await before(api);
    clock.time -= HOUR_MS;
    if (api.app === undefined) await api.start();
    expect((await api.read(`/v1/games/${game.id}`)).deadline).toBe('2026-03-01T11:10:00.000Z');

    clock.time += 5_000;
    expect((await api.move(game, E4)).timeLeftMs).toEqual([595_000, 600_000]);
    clock.time += 600_000;
    const late = await api.write(game, 'moves', { move: { type: 'move', notation: 'e5' } });
    expectProblem(late, 409, 'game-over');
  });

  it('no caller stays shut out by a rate limit', async () => {
    const { api, clock } = await openAtNoon({ rateLimitPerMinute: 25 });
    const game = await api.create();
    const say = () => api.write(game, 'chat', { text: 'Hello' });
    for (let count = 0; count < 20; count += 1) bodyOf(await say(), 201);
    for (let count = 0; count < 5; count += 1) expectProblem(await say(), 429, 'rate-limited');
    clock.time -= HOUR_MS;
    bodyOf(await say(), 201);
  });
});

it.skipIf(!POSTGRES_URL)("takes no difference between two nodes' clocks for downtime", async () => {
  const file = scratchFile();
  const startAhead = (aheadMs) =>
    serve({ env: { DATABASE_URL: databaseUrlOf(file), ...withClock(`()=>now()+${aheadMs}`) } });
  const [behind] = await Promise.all([startAhead(0), startAhead(3_000)]);
  const game = bodyOf(await call(behind, 'POST', '/v1/games', { body: chess(8) }), 201);
  await expect
    .poll(async () => (await call(behind, 'GET', `/v1/games/${game.id}`)).body.status, {
      timeout: 60_000,
    })
    .toBe('finished');
});

/** Lets `pause` last longer than the bank, and then moves. */
async function expectBankKept(server, pause) {
  // Loads chess, so that the bank is not spent on that.
  await call(server, 'POST', '/v1/games', { body: chess(600) });
  const game = bodyOf(await call(server, 'POST', '/v1/games', { body: chess(5) }), 201);
  await pause(() => sleep(6_000));
  const moved = await call(server, 'POST', `/v1/games/${game.id}/moves`, {
    ...game,
    body: { move: E4 },
  });
  expect(bodyOf(moved)).toMatchObject({ status: 'active', version: 1 });
  expect(moved.body.timeLeftMs[0]).toBeGreaterThan(0);

  // The clocks run again, with nobody asking.
  await expect
    .poll(async () => (await call(server, 'GET', '/metrics')).body, { timeout: 60_000 })
    .toContain('type="chess",status="finished"} 1');
}

it.skipIf(process.platform === 'win32')('charges no time for a frozen process', async () => {
  const server = await serve({ env: { DATABASE_URL: databaseUrlOf(scratchFile()) } });
  await expectBankKept(server, async (wait) => {
    server.child.kill('SIGSTOP');
    await wait();
    server.child.kill('SIGCONT');
  });
});

it.skipIf(POSTGRES_URL)('charges no time while SQLite cannot write', async () => {
  const server = await serve();
  const database = openDatabaseOf(server);
  await expectBankKept(server, async (wait) => {
    database.exec('BEGIN IMMEDIATE');
    await wait();
    database.exec('ROLLBACK');
  });
});
