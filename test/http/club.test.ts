// What callers.test.ts cannot tabulate: invitations, tokens from before a switch, and odd requests.
import { expect, it } from 'vitest';
import { addAccount } from '../../src/services/club/add-account.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { bodyOf, expectInvalid, expectProblem, openApi, PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { mountIn, newHost } from '../support/host.js';

const DAY_MS = 86_400_000;
const INVITATIONS = '/v1/admin/invitations';

const expectRefused = (answer, reason) =>
  answer.status === 401
    ? expectProblem(answer, 401, 'unauthenticated', { reason })
    : expectProblem(answer, 403, 'forbidden', { reason });

it('signs up only those with an invitation that has a use left', async () => {
  let ahead = 0;
  const api = await openApi({ signUps: 'invite', now: () => Date.now() + ahead });
  const database = databaseUrlOf(api.file);
  const password = await addAccount(database, 'Ann');
  expect(await addAccount(database, 'ANN')).toBeNull();
  await setAdmin(database, 'Ann', true);
  const ann = bodyOf(await api.post('/v1/sessions', { name: 'Ann', password }), 201);
  expect(await api.read('/v1/me', ann)).toMatchObject({ chips: 10_000 });

  const invite = async (order = {}) => bodyOf(await api.post(INVITATIONS, order, ann), 201);
  const signUp = (name, invitation) =>
    api.post('/v1/accounts', { name, password: PASSWORD, invitation });
  expectInvalid(await api.post(INVITATIONS, { uses: 0 }, ann), 'uses');
  expectRefused(await signUp('Bea'), 'invitation-needed');
  expectRefused(await signUp('Bea', ' '), 'invitation-needed');
  // A stranger does not learn that the name is taken.
  expectRefused(await signUp('Ann', '0000-0000-0000-0000'), 'bad-invitation');

  const single = await invite();
  expect(single.code).toMatch(/^[0-9A-Z]{4}(-[0-9A-Z]{4}){3}$/);
  expectProblem(await signUp('ann', single.code), 409, 'name-taken');
  const race = await Promise.all(['Bea', 'Cy', 'Di'].map((name) => signUp(name, single.code)));
  expect(race.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 403, 403]);

  let many = await invite({ uses: 6, days: 2 });
  // So that the letters which stand for digits are tried too.
  while (!/0.*1|1.*0/.test(many.code)) {
    await api.send('DELETE', `${INVITATIONS}/${many.id}`, ann);
    many = await invite({ uses: 6, days: 2 });
  }
  const pasted = [
    ` "${many.code.toLowerCase()}".\r\n`,
    many.code.replaceAll('-', ''),
    `\u200b${many.code.replaceAll('-', ' – ')}`,
    many.code.replaceAll('0', 'o').replaceAll('1', 'l'),
    `https://club.example/account?invitation=${many.code}&from=mail`,
  ];
  for (const [index, text] of pasted.entries()) bodyOf(await signUp(`Pupil ${index}`, text), 201);

  const [withdrawn, kept] = [await invite(), await invite()];
  const withdraw = () => api.send('DELETE', `${INVITATIONS}/${withdrawn.id}`, ann);
  bodyOf(await withdraw(), 204);
  expectProblem(await withdraw(), 404, 'not-found');
  expectRefused(await signUp('Eve', withdrawn.code), 'bad-invitation');
  const list = () => api.all(`${INVITATIONS}?limit=1`, ann);
  expect(await list()).toMatchObject([{ id: kept.id }, { id: many.id, uses: 6, usesLeft: 1 }]);

  ahead = 2 * DAY_MS;
  expectRefused(await signUp('Eve', many.code), 'bad-invitation');
  expect(await list()).toMatchObject([{ id: kept.id }]);

  await api.stop();
  const closed = await openApi({ file: api.file, signUps: 'closed' });
  const body = { name: 'Eve', password: PASSWORD, invitation: kept.code };
  expectRefused(await closed.post('/v1/accounts', body), 'sign-ups-closed');
  bodyOf(await closed.post('/v1/sessions', { name: 'Ann', password }), 201);
});

it('lets guests from before the switch finish what they began, and reach nothing else', async () => {
  const before = await openApi();
  const ann = await before.signUp('Ann');
  const [game, other] = [await before.create(), await before.create()];
  const order = { name: 'Cup', format: 'knockout', entrants: ['John', 'Tom'] };
  const cup = bodyOf(await before.post('/v1/tournaments', order), 201);
  await before.stop();

  const api = await openApi({ file: before.file, guests: 'off', reads: 'members' });
  expect(await api.read('/access.json')).toEqual({
    signUps: 'open',
    guests: 'off',
    reads: 'members',
  });
  await api.roll(game);
  await api.read(`/v1/games/${game.id.toUpperCase()}/rounds`, game);
  bodyOf(await api.write(game, 'quit', {}));
  expectRefused(await api.write(game, 'rematch', {}), 'account-needed');

  bodyOf(await api.post(`/v1/tournaments/${cup.id}/start`, {}, cup));
  const gameIdsOf = async () => (await api.read(`/v1/tournaments/${cup.id}`, cup)).you.gameIds;
  await expect.poll(gameIdsOf).toHaveLength(1);
  await api.roll({ id: (await gameIdsOf())[0], token: cup.token });

  const missing = other.id.replace(/.{12}$/, '0'.repeat(12));
  for (const guest of [game, cup]) {
    for (const path of ['', `/${other.id}`, `/${missing}`])
      expectRefused(await api.get(`/v1/games${path}`, guest), 'members-only');
  }

  for (const url of ['/v1/games/', '//v1//games', '/%761/games', '/v1/g%61mes?pretty', '/v1/']) {
    for (const method of ['GET', 'HEAD']) {
      const statusFor = async (authorization) =>
        (await api.app.inject({ method, url, headers: { authorization } })).statusCode;
      const headers = ['', 'Basic YTpi', 'Bearer session.x', `Bearer ${ann.token}`];
      expect(await Promise.all(headers.map(statusFor)), url).toEqual([401, 401, 401, 200]);
    }
  }
  const preflight = { origin: 'https://club.example', 'access-control-request-method': 'GET' };
  const asked = await api.app.inject({ method: 'OPTIONS', url: '/v1/games', headers: preflight });
  expect(asked.statusCode).toBe(204);
});

it('takes the settings as options, under a prefix', async () => {
  const host = newHost();
  await mountIn(host, '/v1', { reads: 'members' });
  const statusOf = async (url) => (await host.inject(url)).statusCode;
  const urls = ['/v1/v1/games', '/v1/access.json', '/v1/health', '/v1/lobby'];
  expect(await Promise.all(urls.map(statusOf))).toEqual([401, 200, 200, 200]);
});
