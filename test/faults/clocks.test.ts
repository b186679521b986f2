import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, openApi } from '../support/api.js';
import { call } from '../support/over-http.js';
import { run, serve, withClock } from '../support/process.js';

const clocked = (moveSeconds) => ({ options: { target: 1_000 }, clock: { moveSeconds } });

const kindsOf = ({ items }) => items.map(({ kind, seat }) => `${kind} ${seat}`).slice(1);

it('starts when the last seat is taken, and refuses what does not fit', async () => {
  let time = Date.parse('2026-03-01T12:00Z');
  const api = await openApi({ now: () => time });
  const host = await api.create({ players: ['John', { open: true }], ...clocked(30) });
  expect(host).toMatchObject({ clock: { moveSeconds: 30 }, deadline: null });
  time += 60_000;
  expect((await api.join(host, 'Tom')).deadline).toBe('2026-03-01T12:01:30.000Z');

  const create = (clock) => api.post('/v1/games', { players: ['John', 'Tom'], clock });
  expectInvalid(await create({ moveSeconds: 0 }), 'clock.moveSeconds');
  expectInvalid(await create({ initialSeconds: 60, incrementSeconds: 1 }), 'clock');
  expectInvalid(await create(30), 'clock');
});

it('charges nobody for the time that the server was down', async () => {
  let time = Date.parse('2026-03-01T12:00Z');
  const api = await openApi({ now: () => time });
  const { id } = await api.create(clocked(600));
  const deadlineAfter = async (upSeconds, downSeconds) => {
    time += upSeconds * 1000;
    await api.stop();
    time += downSeconds * 1000;
    await api.start();
    return api.read(`/v1/games/${id}`);
  };
  expect(await deadlineAfter(100, 3_600)).toMatchObject({
    version: 0,
    deadline: '2026-03-01T13:10:00.000Z',
  });
  expect(await deadlineAfter(100, 60)).toMatchObject({
    version: 0,
    deadline: '2026-03-01T13:11:00.000Z',
  });
  expect((await api.create(clocked(600))).deadline).toBe('2026-03-01T13:14:20.000Z');
});

it('fires once after kill -9, postponed, with nobody asking, until the seat is out', async () => {
  // The first server's clock stands still, so the deadline cannot come before the kill.
  const first = await serve({ env: withClock(`()=>${Date.now()}`) });
  const game = bodyOf(
    await call(first, 'POST', '/v1/games', { body: { players: ['John', 'Tom'], ...clocked(1) } }),
    201,
  );
  await first.stop('SIGKILL');
  await sleep(1_500);

  const server = await serve({ cwd: first.cwd });
  await server.printed(/docs/);
  await expect
    .poll(async () => (await call(server, 'GET', '/metrics')).body, { timeout: 30_000 })
    .toContain('status="finished"} 1');
  const history = bodyOf(await call(server, 'GET', `/v1/games/${game.id}/history`));
  expect(kindsOf(history)).toEqual([
    'timeout 0',
    'timeout 1',
    'timeout 0',
    'timeout 1',
    'timeout 0',
  ]);
  expect(Date.parse(history.items[1].at) - Date.parse(game.deadline)).toBeGreaterThanOrEqual(1_500);
  expect(await run(['verify', game.id, '--url', server.url])).toMatchObject({ code: 0 });
});

it('puts a passed deadline before a move, however late its timer is', async () => {
  let time = Date.parse('2026-03-01T12:00Z');
  const api = await openApi({ now: () => time });
  const game = await api.create({ options: { target: 2 }, clock: { moveSeconds: 600 } });
  time += 599_999;
  await api.roll(game, { seat: 0 });
  time += 1;
  expect((await api.write(game, 'rolls')).body.code).toBe('game-over');
  expect(kindsOf(await api.read(`/v1/games/${game.id}/history`))).toEqual(['move 0', 'timeout 1']);
});

it('has one winner where a move races its deadline', async () => {
  const api = await openApi();
  const race = async (offsetMs) => {
    const created = await api.create({ options: { target: 2 }, clock: { moveSeconds: 1 } });
    await api.write(created, 'rolls', { seat: 0 });
    await sleep(Date.parse(created.deadline) + offsetMs - Date.now());
    const { status } = await api.write(created, 'rolls', { seat: 1 });
    await sleep(100);
    const kinds = kindsOf(await api.read(`/v1/games/${created.id}/history`));
    expect(kinds).toHaveLength(2);
    return `${status} ${kinds[1]}`;
  };

  // On a slow machine every move may be late, so the moves spread out until some are not.
  const outcomes = new Set();
  for (let stepMs = 1; stepMs <= 64 && outcomes.size < 2; stepMs *= 2) {
    const offsets = Array.from({ length: 30 }, (_, index) => (index - 20) * stepMs);
    for (const outcome of await Promise.all(offsets.map(race))) outcomes.add(outcome);
  }
  expect(outcomes).toEqual(new Set(['200 move 1', '409 timeout 1']));
});
