// What belongs to a player, and so to no one game, on two nodes.
import { expect, it } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { addAccount } from '../../src/services/club/add-account.js';
import { setAdmin } from '../../src/services/moderation/admin-role.js';
import { bodyOf, expectProblem, PASSWORD } from '../support/api.js';
import { call } from '../support/over-http.js';
import { collect } from '../support/players-under-load.js';
import { run } from '../support/process.js';
import { expectSoundLedger } from '../support/wallets.js';
import {
  countsOf,
  create,
  emptyDatabase,
  inTurns,
  post,
  read,
  signUp,
  statusesOf,
  times,
  twoNodes,
} from './nodes.js';

it('lets no chip of a wallet be spent twice', async () => {
  const either = inTurns(await twoNodes());
  const ann = await signUp(either, 'Ann');
  const order = { type: 'slots', players: [{ me: true }], options: { buyIn: 3_000 }, wallet: true };
  const answers = await times(20, () => post(either, '/v1/games', order, ann));
  expect(statusesOf(answers)).toEqual({ 201: 3, 422: 17 });
  expect(await read(either, '/v1/me', ann)).toMatchObject({ chips: 1_000, chipsAtTables: 9_000 });

  const tables = answers.filter(({ status }) => status === 201).map(({ body }) => body.id);
  const quits = await times(12, (index) =>
    post(either, `/v1/games/${tables[index % 3]}/quit`, {}, ann),
  );
  expect(statusesOf(quits)).toEqual({ 200: 3, 409: 9 });
  const lines = await collect(new ParlourClient({ url: either.url, token: ann.token }).ledger());
  expect(lines).toHaveLength(7);
  expectSoundLedger(lines, 10_000);
});

it('rates games that end together as it does games that end one after another', async () => {
  const either = inTurns(await twoNodes());
  async function ratingsAfterTenWins(names, endAll) {
    const [winner, loser] = await Promise.all(names.map((name) => signUp(either, name)));
    const games = await times(10, async () => {
      const order = {
        type: 'tic-tac-toe',
        players: [{ me: true }, { open: true }],
        rated: true,
        clock: { moveSeconds: 600 },
      };
      const { id } = await create(either, order, winner);
      bodyOf(await post(either, `/v1/games/${id}/join`, {}, loser));
      for (const [cell, player] of [winner, loser].entries())
        bodyOf(
          await post(either, `/v1/games/${id}/moves`, { move: { type: 'place', cell } }, player),
        );
      return id;
    });
    await endAll(
      games.map((id) => async () => bodyOf(await post(either, `/v1/games/${id}/quit`, {}, loser))),
    );
    return (await read(either, '/v1/me', winner)).ratings;
  }
  const inOrder = await ratingsAfterTenWins(['Ann', 'Bea'], async (ends) => {
    for (const end of ends) await end();
  });
  expect(inOrder).toMatchObject([{ games: 10 }]);
  expect(
    await ratingsAfterTenWins(['Cy', 'Di'], (ends) => Promise.all(ends.map((end) => end()))),
  ).toEqual(inOrder);
});

it('pairs those who ask for a match at once', async () => {
  const either = inTurns(await twoNodes());
  const answers = await times(20, (index) =>
    post(either, '/v1/matchmaking', { type: 'dice', name: `John ${index}` }),
  );
  expect(Object.values(countsOf(answers.map(({ body }) => body.id)))).toEqual(Array(10).fill(2));
});

it('counts wrong passwords for both together', async () => {
  const either = inTurns(await twoNodes(emptyDatabase(), { RATE_LIMIT_PER_MINUTE: '6000' }));
  await signUp(either, 'Ann');
  const signIn = (password) => post(either, '/v1/sessions', { name: 'Ann', password });
  expect(statusesOf(await times(4, () => signIn(PASSWORD)))).toEqual({ 201: 4 });
  expect(statusesOf(await times(16, () => signIn('wrong horse')))).toEqual({ 401: 10, 429: 6 });
  for (const answer of await times(2, () => signIn(PASSWORD)))
    expectProblem(answer, 429, 'rate-limited');
});

it("ends a session, and erases a deleted account's name, on both", async () => {
  const url = emptyDatabase();
  const [one, other] = await twoNodes(url);
  const me = async (session) => (await call(other, 'GET', '/v1/me', session)).status;
  const signIn = async (password) =>
    bodyOf(await post(one, '/v1/sessions', { name: 'Ann', password }), 201);

  const first = await signUp(one, 'Ann');
  expect(await me(first)).toBe(200);
  await call(one, 'DELETE', '/v1/sessions/current', first);
  expect(await me(first)).toBe(401);

  const second = await signIn(PASSWORD);
  const { stdout } = await run(['reset-password', 'ann'], { env: { DATABASE_URL: url } });
  expect(await me(second)).toBe(401);

  const third = await signIn(stdout.trim().split(' ').at(-1));
  const { id } = await create(one, { players: [{ me: true }, 'Tom'] }, third);
  bodyOf(await post(one, `/v1/games/${id}/quit`, { seat: 0 }, third));
  const name = async () => (await read(other, `/v1/games/${id}`)).players[0].name;
  expect(await name()).toBe('Ann');
  await call(one, 'DELETE', '/v1/me', third);
  await expect.poll(name, { timeout: 30_000 }).toMatch(/^Deleted player/);
});

it('lets an invitation make no more accounts than it has uses', async () => {
  const url = emptyDatabase();
  const either = inTurns(await twoNodes(url, { SIGN_UPS: 'invite' }));
  const password = await addAccount(url, 'Ann');
  await setAdmin(url, 'Ann', true);
  const ann = bodyOf(await post(either, '/v1/sessions', { name: 'Ann', password }), 201);
  for (const uses of [1, 3]) {
    const { code } = bodyOf(await post(either, '/v1/admin/invitations', { uses }, ann), 201);
    const answers = await times(8, (index) =>
      post(either, '/v1/accounts', {
        name: `P${uses}${index}`,
        password: PASSWORD,
        invitation: code,
      }),
    );
    expect(statusesOf(answers)).toEqual({ 201: uses, 403: 8 - uses });
  }
});
