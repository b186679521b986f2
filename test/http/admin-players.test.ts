import { expect, it } from 'vitest';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { writeForAccount } from '../../src/store/maintenance.js';
import { renamingWrite } from '../../src/store/moderation/renamings.js';
import { bodyOf, expectInvalid, expectProblem, PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { expectForbidden, openModerated } from '../support/moderation.js';
import { tournamentsOf } from '../support/tournament-api.js';

const OPEN = { open: true };

it("takes a renamed guest's old name out of every answer, and retires it", async () => {
  const { api, admin, patch, change } = await openModerated();
  const tournaments = tournamentsOf(api);
  const dice = await api.playOut({ players: ['Rude', 'Tom'] });
  const { id } = dice.players[0];
  const left = await api.create({ players: ['Tom', OPEN, OPEN] });
  bodyOf(await api.write(await api.join(left, 'RUDE'), 'quit'));
  const { john: running, tom } = await api.playApart({
    type: 'tic-tac-toe',
    players: ['rude', OPEN],
  });
  const outOfTurn = () =>
    api.write(tom, 'moves', { move: { type: 'place', cell: 0 } }, { key: 'k' });
  const open = await tournaments.create({ entrants: ['Rude', 'Tom'] });
  const ended = await tournaments.started({ entrants: ['Rude', 'Tom'] });
  await tournaments.write(ended, 'withdraw', { entrant: 2 });
  await tournaments.until(ended, ({ status }) => status === 'finished');

  const pages = [
    ...['', '/history', '/export'].map((rest) => `/v1/games/${dice.id}${rest}`),
    `/v1/games/${left.id}?version=1`,
    `/v1/games/${running.id}`,
    `/v1/admin/games?playerId=${id}`,
    '/v1/exports/games',
    '/v1/exports/rolls',
    '/v1/players',
    '/v1/leaderboards/dice',
    `/v1/players/${dice.players[1].id}/stats`,
    '/v1/tournaments',
    `/v1/tournaments/${open.id}/entrants`,
    ...['', '/standings', '/rounds', '/export'].map((rest) => `/v1/tournaments/${ended.id}${rest}`),
  ];
  async function pagesWith(name) {
    const found = [];
    for (const page of pages) {
      const body = await api.read(page, page.includes('admin') ? admin : undefined);
      if (name.test(JSON.stringify(body))) found.push(page);
    }
    return name.test((await outOfTurn()).body.detail) ? [...found, 'a retry'] : found;
  }
  const naming = await pagesWith(/rude/i);
  expect(naming.length).toBeGreaterThanOrEqual(pages.length - 1);
  expect(naming).toContain('a retry');

  expectProblem(await patch(id, { name: 'TOM' }), 409, 'name-taken');
  expect(await change(id, { name: 'Player 12' })).toMatchObject({ id, name: 'Player 12' });
  expect(await pagesWith(/rude/i)).toEqual([]);
  expect(await pagesWith(/Player 12/)).toEqual(naming.slice(0, -1));

  await api.restart();
  expectForbidden(await api.post('/v1/games', { players: ['Rude', 'Tom'] }), 'name-retired');
  await api.move(running, { type: 'place', cell: 4 });
  expect(bodyOf(await api.write(dice, 'rematch'), 201).players[1]).toMatchObject({ id });
  await tournaments.write(open, 'start');
  const first = await tournaments.nextGame(open);
  expect(JSON.stringify(await api.read(`/v1/games/${first.id}`))).toContain('Player 12');

  await change(id, { name: 'Rude' });
  expect((await api.create({ players: ['Rude', 'Tom'] })).players[0].id).toBe(id);
});

it('finishes a renaming of which a crash left only the first commit', async () => {
  const { api } = await openModerated();
  const game = await api.create({ players: ['Rude', 'Tom'] });
  await api.stop();
  const renaming = { playerId: game.players[0].id, formerName: 'Rude', at: Date.now() };
  await writeForAccount(databaseUrlOf(api.file), 'Admin', () => renamingWrite(renaming, 'Kind'));
  await api.start();
  await expect
    .poll(async () => (await api.read(`/v1/games/${game.id}`)).players[0].name)
    .toBe('Kind');
});

it('renames an account and resets its password, and logs each act once', async () => {
  const { api, admin, patch, change, ban } = await openModerated();
  const ann = await api.signUp('Ann');
  const { id } = ann.player;
  const game = await api.create({ players: [{ me: true }, 'Tom'], visibility: 'private' }, ann);
  const signIn = (name, password) => api.post('/v1/sessions', { name, password });

  // The ban would have been in the same commit.
  expectProblem(await patch(id, { name: 'ADMIN', banned: true }), 409, 'name-taken');
  await change(id, { name: 'Anna' });
  await change(id, { name: 'Anna', banned: false });
  expect(await api.read('/v1/me', ann)).toMatchObject({ name: 'Anna' });
  expect(await api.all('/v1/admin/games?player=anna&type=dice&status=active', admin)).toMatchObject(
    [{ id: game.id, players: [{ name: 'Anna' }, { name: 'Tom' }], you: null }],
  );
  expect((await signIn('Ann', PASSWORD)).status).toBe(401);

  const reset = await api.post(`/v1/admin/players/${id}/password`, {}, admin);
  expect(reset.headers['cache-control']).toBe('no-store');
  expect((await api.get('/v1/me', ann)).status).toBe(401);
  expect((await signIn('Anna', PASSWORD)).status).toBe(401);
  expect((await signIn('anna', reset.body.password)).status).toBe(201);

  await ban(game.players[1].id);
  await ban(game.players[1].id);
  const log = await api.all('/v1/admin/log?limit=2', admin);
  expect(log.map((line) => [line.action, line.admin?.name, line.player.name])).toEqual([
    ['ban', 'Admin', 'Tom'],
    ['reset-password', 'Admin', 'Anna'],
    ['rename', 'Admin', 'Anna'],
    ['grant-admin', undefined, 'Admin'],
  ]);
  expect(await api.all(`/v1/admin/log?playerId=${id}&limit=1`, admin)).toEqual(log.slice(1, 3));
});

it('spares bots, admins and the deleted, and needs the scope of a key', async () => {
  const { api, admin, patch, change } = await openModerated();
  const other = await api.signUpAdmin('Other');
  const { players } = await api.create({ type: 'tic-tac-toe', players: ['Tom', { bot: 'easy' }] });
  const reset = (id) => api.post(`/v1/admin/players/${id}/password`, {}, admin);
  async function expectSpared(id, reason) {
    expectForbidden(await patch(id, { banned: true }), reason);
    expectForbidden(await patch(id, { name: 'Changed' }), reason);
    expectForbidden(await reset(id), reason);
  }
  await expectSpared(players[1].id, 'is-bot');
  await expectSpared(other.player.id, 'is-admin');
  expectForbidden(await reset(players[0].id), 'is-guest');
  expectForbidden(await patch(admin.player.id, { banned: true }), 'is-admin');
  expectForbidden(await reset(admin.player.id), 'is-admin');
  expect(await change(admin.player.id, { name: 'Chief' })).toMatchObject({ admin: true });
  expectInvalid(await patch(players[0].id, { reason: 'Why not' }), 'reason');
  expectProblem(await patch('42', { banned: true }), 404, 'not-found');

  bodyOf(await api.send('DELETE', '/v1/me', other), 204);
  await expectSpared(other.player.id, 'player-deleted');
  expect(await api.read(`/v1/admin/players/${other.player.id}`, admin)).toMatchObject({
    admin: false,
    deleted: true,
  });
  expect(await setAdmin(databaseUrlOf(api.file), 'Other', true)).toBe(false);
  expect(await api.read('/v1/me', await api.signUp('Other'))).not.toHaveProperty('admin');

  const keyWith = async (scopes) => ({
    token: bodyOf(await api.post('/v1/me/keys', { name: 'Key', scopes }, admin), 201).key,
  });
  const [plain, strong] = [await keyWith(undefined), await keyWith(['read', 'admin'])];
  expectForbidden(await api.get('/v1/admin/log', plain), 'missing-scope');
  const marks = [admin, strong, plain].map(async (one) => (await api.read('/v1/me', one)).admin);
  expect(await Promise.all(marks)).toEqual([true, true, undefined]);
});

it('follows a grant and a revoke at once, in a session that has just been used', async () => {
  const { api } = await openModerated();
  const ann = await api.signUp('Ann');
  const statuses = [(await api.get('/v1/admin/log', ann)).status];
  for (const isAdmin of [true, false]) {
    await setAdmin(databaseUrlOf(api.file), 'Ann', isAdmin);
    statuses.push((await api.get('/v1/admin/log', ann)).status);
  }
  expect(statuses).toEqual([403, 200, 403]);
});
