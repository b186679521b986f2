import { expect, it } from 'vitest';
import { ageOf } from '../../src/cli/age.js';
import { pruneDatabase } from '../../src/services/retention/prune-command.js';
import { Pruning } from '../../src/services/retention/pruning.js';
import { openForCommand } from '../../src/store/maintenance.js';
import { OldGameReads } from '../../src/store/retention/old-games.js';
import { bodyOf, expectProblem, openApi, PASSWORD } from '../support/api.js';
import { databaseUrlOf, POSTGRES_URL } from '../support/database.js';
import { run } from '../support/process.js';
import { tournamentsOf } from '../support/tournament-api.js';
import { storedRows } from '../support/users.js';

const DAY = 86_400_000;

/** An API whose clock begins 100 days ago. */
async function openInThePast() {
  const start = Date.now() - 100 * DAY;
  const clock = { day: 0 };
  const now = () => start + clock.day * DAY;
  const api = await openApi({ now });
  const url = databaseUrlOf(api.file);
  const order = (day) => ({ endedBefore: start + day * DAY, signal: new AbortController().signal });
  return {
    api,
    url,
    clock,
    now,
    order,
    pruneBefore: (day, more) => pruneDatabase(url, { ...order(day), ...more }),
    statusesOf: (games) =>
      Promise.all(games.map(async ({ id }) => (await api.get(`/v1/games/${id}`)).status)),
  };
}

const abandoned = async (api) => bodyOf(await api.write(await api.create(), 'quit'));

it('prunes by when a game ended, beside a server, and keeps the totals', async () => {
  const { api, clock, pruneBefore, statusesOf } = await openInThePast();
  const ann = await api.signUp('Ann');
  const old = await api.playOut();
  await api.write(old, 'chat', { text: 'long ago' });
  const table = await api.create({ type: 'slots', players: [{ me: true }], wallet: true }, ann);
  await api.move({ ...table, ...ann }, table.you.legal[0]);
  bodyOf(await api.write({ ...table, ...ann }, 'quit'));
  const gone = [old, table, await abandoned(api)];

  const [running, slow] = [await api.create(), await api.create()];
  const { john, tom } = await api.playApart();
  await api.write(tom, 'quit');
  const tournaments = tournamentsOf(api);
  const cup = await tournaments.started({ entrants: ['Bea', 'Cy'] });
  const ofCup = await tournaments.nextGame(cup);
  await tournaments.playOut(cup);
  clock.day = 20;
  await api.write(slow, 'quit', { seat: 0 });
  const rematch = bodyOf(await api.write(john, 'rematch'), 201);
  const kept = [running, slow, john, rematch, ofCup];

  const totals = async () => [
    await api.read(`/v1/players/${old.players[0].id}/stats`),
    await api.read('/v1/leaderboards/dice'),
    await api.read(`/v1/tournaments/${cup.id}/standings`),
  ];
  const totalsBefore = await totals();
  expect(await pruneBefore(10, { isDryRun: true })).toEqual({ found: 3, pruned: 0 });
  expect(await statusesOf(gone)).toEqual([200, 200, 200]);
  expect(await storedRows(api.file)).toContain('long ago');
  const session = bodyOf(await api.post('/v1/sessions', { name: 'Ann', password: PASSWORD }), 201);
  const ledger = await api.all('/v1/me/ledger', session);
  expect(ledger).toHaveLength(3);

  // The server has all of them cached.
  expect(await pruneBefore(10)).toEqual({ found: 3, pruned: 3 });
  expectProblem(await api.write(old, 'chat', { text: 'Hello?' }), 404, 'not-found');
  expect(await statusesOf(gone)).toEqual([404, 404, 404]);
  expect(await statusesOf(kept)).toEqual([200, 200, 200, 200, 200]);
  expect(await totals()).toEqual(totalsBefore);
  expect(await api.all('/v1/me/ledger', session)).toEqual(ledger);
  expect(await storedRows(api.file)).not.toMatch(new RegExp(`long ago|${old.id}`));
  expect(await api.read('/metrics')).toContain('parlour_games{type="dice",status="finished"} 2');

  // Those that one run had to keep go in a later one, also from behind its mark.
  bodyOf(await api.write(tom, 'rematch'));
  expect(await pruneBefore(10)).toEqual({ found: 1, pruned: 1 });
  clock.day = 30;
  await api.write(running, 'quit');
  expect(await pruneBefore(25)).toEqual({ found: 1, pruned: 1 });
  expect(await statusesOf(kept)).toEqual([200, 404, 404, 200, 200]);
  expect(await pruneBefore(40)).toEqual({ found: 1, pruned: 1 });
  expect(await statusesOf(kept)).toEqual([404, 404, 404, 200, 200]);
});

it('goes on after a stop, shares its work safely, and reads no kept game twice', async () => {
  const { api, url, clock, now, order, pruneBefore } = await openInThePast();
  const many = (count, make) => Promise.all(Array.from({ length: count }, make));
  const slow = await many(60, () => api.create());
  await many(60, () => abandoned(api));
  await many(55, () => api.create());

  const stopping = new AbortController();
  const onProgress = ({ pruned }) => pruned > 0 && stopping.abort();
  const first = await pruneBefore(1, { signal: stopping.signal, onProgress });
  expect(first).toEqual({ found: 60, pruned: 5 });
  // On PostgreSQL one of the two may find the other at work.
  const both = await Promise.all([pruneBefore(1), pruneBefore(1)]);
  expect((both[0]?.pruned ?? 0) + (both[1]?.pruned ?? 0)).toBe(55);
  expect(await api.read('/metrics')).toContain('parlour_games{type="dice",status="abandoned"} 0');

  clock.day = 2;
  await Promise.all(slow.map((game) => api.write(game, 'quit')));
  const database = await openForCommand(url);
  try {
    let rowsRead = 0;
    const reader = database.reader.$extends({
      result: {
        game: {
          status: { needs: { status: true }, compute: ({ status }) => ((rowsRead += 1), status) },
        },
      },
    });
    const pruning = new Pruning({ ...database, oldGameReads: new OldGameReads(reader), now });
    expect([await pruning.count(order(1.5)), rowsRead]).toEqual([0, 0]);
    expect(await pruning.count(order(3))).toBe(60);
    expect(rowsRead).toBeGreaterThanOrEqual(60);
    // SQLite has no claim, since it takes one writer at a time anyway.
    expect(await pruning.alone(async () => [await pruneBefore(3)])).toEqual([
      POSTGRES_URL ? null : { found: 60, pruned: 60 },
    ]);
  } finally {
    await database.close();
  }
});

it('prunes by the command, which is logged, and by KEEP_DAYS', async () => {
  const { api, url, clock, statusesOf } = await openInThePast();
  const games = [];
  for (clock.day of [0, 50, 90]) games.push(await api.playOut());
  await api.stop();

  const env = { DATABASE_URL: url };
  expect(await run(['prune', '--older-than', '90'], { env })).toEqual({
    code: 0,
    stderr: expect.stringMatching(/^Pruning: 0 of 1 game\n/),
    stdout: expect.stringMatching(/^Pruned 1 game that ended before \d{4}-\S+Z\.\n$/),
  });
  const { reader, close } = await openForCommand(url);
  const log = await reader.adminAct.findMany().finally(close);
  expect(log).toMatchObject([
    { adminId: null, action: 'prune', facts: expect.stringContaining('"games":1') },
  ]);

  const keeping = await openApi({ file: api.file, keepDays: 30 });
  const status = async () => (await keeping.get(`/v1/games/${games[1].id}`)).status;
  await expect.poll(status, { timeout: 30_000 }).toBe(404);
  await keeping.stop();
  await api.start();
  expect(await statusesOf(games)).toEqual([404, 404, 200]);
});

it('reads an age, and refuses what is unclear', () => {
  expect(['90', ' 90D ', '2160h', '0', '30min', '2w'].map(ageOf)).toEqual([
    7_776_000_000, 7_776_000_000, 7_776_000_000, 0, 1_800_000, 1_209_600_000,
  ]);
  for (const typed of ['', 'd', '-1', '1.5d', '1e3', '90 days ago', '2026-01-01'])
    expect(() => ageOf(typed)).toThrow('such as 90d');
  expect(() => ageOf('6m')).toThrow('180d');
  expect(() => ageOf('101y')).toThrow('100y');
});
