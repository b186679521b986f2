import { describe, expect, it } from 'vitest';
import { bodyOf, expectProblem } from '../support/api.js';
import { ANY_CARD, dare } from '../support/dare.js';
import { openOwnApi, pig } from '../support/own-games.js';

const DAY_MS = 24 * 60 * 60 * 1000;

async function reopened(api, options) {
  await api.stop();
  return openOwnApi({ file: api.file, ...options });
}

describe.each([
  ['is no longer registered', []],
  ['has a new format', [pig, dare].map((game) => ({ ...game, format: 2 }))],
])('a stored game whose type %s', (_change, games) => {
  it('shows everybody what a spectator saw', async () => {
    const before = await openOwnApi();
    const game = await before.create({ type: 'dare', players: ['John', 'Tom', 'Ann'] });
    await before.move(game, { type: 'duck' });
    await before.write(game, 'quit', { seat: 1 });
    const ended = await before.create({ type: 'pig' });
    await before.move(ended, { type: 'roll' });
    await before.write(ended, 'quit', { seat: 0 });

    const reads = ['', '?version=1', '/history', '/export', '/export?format=csv'];
    const urls = [
      '/v1/games',
      '/v1/games?type=dare',
      `/v1/players/${game.players[1].id}/stats?type=pig`,
      ...[game, ended].flatMap(({ id }) => reads.map((read) => `/v1/games/${id}${read}`)),
    ];
    const readAll = (api, caller) => Promise.all(urls.map((url) => api.read(url, caller)));
    const seen = await readAll(before);
    expect(seen[1].items).toHaveLength(1);
    expect(seen[2].won).toBe(1);

    const after = await reopened(before, { games });
    expect(await readAll(after)).toEqual(seen);
    const withToken = JSON.stringify(await readAll(after, game));
    expect(withToken).not.toMatch(ANY_CARD);
    expect(withToken).not.toContain('duck');
    expect(after.faults).toEqual([]);
  });

  it('refuses writes, and is played on once its rules are back', async () => {
    const before = await openOwnApi();
    const game = await before.create({ type: 'dare' });
    const waiting = await before.create({ type: 'pig', players: ['John', { open: true }] });
    const after = await reopened(before, { games });
    const answers = [
      await after.write(game, 'moves', { move: { type: 'dare' } }),
      await after.write(game, 'quit'),
      await after.write(game, 'rematch'),
      await after.write(game, 'chat', { text: 'Hello?' }),
      await after.post(`/v1/games/${waiting.id}/join`, { name: 'Tom' }),
    ];
    for (const answer of answers)
      expectProblem(answer, 403, 'forbidden', { reason: 'rules-missing' });
    expect((await (await reopened(after)).move(game, { type: 'dare' })).version).toBe(1);
  });
});

it('is left alone by clocks, bots, expiry and the deletion of an account', async () => {
  let time = Date.parse('2026-03-01T12:00Z');
  const now = () => time;
  const before = await openOwnApi({ now, botDelayMs: 600_000 });
  const ann = await before.signUp('Ann');
  const open = ['John', { open: true }];
  const own = await before.create({ type: 'pig', players: [{ me: true }, 'Tom'] }, ann);
  await before.move({ ...own, token: ann.token }, { type: 'roll' });
  const untouched = [
    await before.create({ type: 'pig', players: [{ bot: 'easy' }, 'Tom'] }),
    await before.create({ type: 'pig', clock: { moveSeconds: 100 } }),
    await before.create({ type: 'pig', players: open }),
  ];
  const controls = [
    await before.create({ players: [{ bot: 'easy' }, 'Tom'] }),
    await before.create({ clock: { moveSeconds: 100 } }),
    await before.create({ players: open }),
  ];
  time += 2 * DAY_MS;

  const after = await reopened(before, { now, games: [] });
  for (const control of controls) await after.until(control, ({ version }) => version > 0);
  bodyOf(await after.send('DELETE', '/v1/me', ann), 204);
  for (const { id } of untouched) expect((await after.read(`/v1/games/${id}`)).version).toBe(0);
  expect(await after.read(`/v1/games/${own.id}`)).toMatchObject({ version: 1, status: 'active' });
  expect(await after.read(`/v1/games/${own.id}/export`)).toMatch(/^Deleted player \w+ rolls \d\n$/);
  expect(after.faults).toEqual([]);
});

it('is passed over by matchmaking once its format is old', async () => {
  const before = await openOwnApi();
  const match = (api, name) => api.post('/v1/matchmaking', { type: 'pig', name });
  const old = bodyOf(await match(before, 'John'), 201);
  const after = await reopened(before, { games: [{ ...pig, format: 2 }] });
  expect(bodyOf(await match(after, 'Tom'), 201).id).not.toBe(old.id);
});
