import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { runSql } from '../support/database.js';
import { OPEN } from '../support/users.js';

const ME = { me: true };

async function threeAccounts() {
  const api = await openApi();
  const [ann, bob, cem] = await Promise.all(['Ann', 'Bob', 'Cem'].map((name) => api.signUp(name)));
  const block = (who, { player }) => api.post('/v1/me/blocks', { playerId: player.id }, who);
  const unblock = (who, { player }) => api.send('DELETE', `/v1/me/blocks/${player.id}`, who);
  return { api, ann, bob, cem, block, unblock };
}

it("keeps an account's challenges, rematches, invitations and quick matches away", async () => {
  const { api, ann, bob, cem, block, unblock } = await threeAccounts();
  const challenge = (who, account) => api.post('/v1/games', { players: [ME, { account }] }, who);
  async function finished() {
    const game = await api.create({ players: [ME, OPEN] }, bob);
    await api.join(game, undefined, ann.token);
    return bodyOf(await api.write(game, 'quit', {}, ann));
  }
  const [first, second] = [await finished(), await finished()];
  const open = [
    await challenge(bob, 'Ann'),
    await api.write(first, 'rematch', {}, bob),
    await challenge(cem, 'Ann'),
  ].map((answer) => bodyOf(answer, 201));

  const made = bodyOf(await block(ann, bob), 201);
  expect(bodyOf(await block(ann, bob), 201)).toEqual(made);
  expect(await api.all('/v1/me/blocks', ann)).toMatchObject([{ player: bob.player }]);
  expect(await api.all('/v1/me/blocks', bob)).toEqual([]);
  const now = await Promise.all(open.map(({ id }) => api.read(`/v1/games/${id}`)));
  expect(now.map(({ outcome }) => outcome?.reason)).toEqual(['declined', 'declined', undefined]);

  const events = await api.all('/v1/me/events', ann);
  const cup = { name: 'Cup', format: 'swiss', entrants: [{ account: 'Ann' }] };
  for (const refused of [
    await challenge(bob, 'Ann'),
    await api.write(second, 'rematch', {}, bob),
    await api.post('/v1/tournaments', cup, bob),
  ])
    expectProblem(refused, 403, 'forbidden', { reason: 'blocked' });
  expect(await api.all('/v1/me/events', ann)).toEqual(events);
  bodyOf(await challenge(ann, 'Bob'), 201);

  for (const [type, one, other] of [
    ['dice', ann, bob],
    ['chess', bob, ann],
  ]) {
    const match = async (who) => (await api.post('/v1/matchmaking', { type }, who)).body.id;
    const waiting = await match(one);
    expect(await match(other)).not.toBe(waiting);
    expect(await match(cem)).toBe(waiting);
  }

  bodyOf(await unblock(ann, bob), 204);
  bodyOf(await unblock(ann, bob), 204);
  bodyOf(await api.write(second, 'rematch', {}, bob), 201);
});

it('leaves their lines out of pages and waits, for the blocker alone', async () => {
  const { api, ann, bob, cem, block } = await threeAccounts();
  const game = await api.create({ players: [ME, OPEN, OPEN] }, ann);
  for (const { token } of [bob, cem]) await api.join(game, undefined, token);
  const path = `/v1/games/${game.id}/chat`;
  const say = async (who) => bodyOf(await api.write(game, 'chat', { text: 'Hi' }, who), 201);
  const numbersFor = async (who) =>
    (await api.all(`${path}?limit=1`, who)).map(({ number }) => number);
  for (const who of [bob, bob, bob, ann, bob, bob, cem, bob]) await say(who);
  await runSql(api.file, 'UPDATE "ChatLine" SET "playerId" = NULL WHERE "number" = 2');
  await block(ann, bob);
  expect(await numbersFor(ann)).toEqual([4, 7]);
  for (const who of [cem, {}, { token: 'no good' }, { token: 'nonsense' }])
    expect(await numbersFor(who)).toHaveLength(8);

  const waiting = api.read(`${path}?after=7&wait=60`, ann);
  await say(bob);
  await say(cem);
  expect(await waiting).toMatchObject({ items: [{ number: 10 }] });
});

it('blocks accounts alone, 500 at most, and until either is deleted', async () => {
  const { api, ann, bob, cem, block } = await threeAccounts();
  const [guest] = (await api.create()).players;
  for (const nobody of [ann, { player: guest }])
    expectInvalid(await block(ann, nobody), 'playerId');
  for (const [who, whom] of [
    [ann, bob],
    [bob, cem],
    [ann, cem],
  ])
    await block(who, whom);
  expect(await api.all('/v1/me/blocks?limit=1', ann)).toHaveLength(2);
  await api.send('DELETE', '/v1/me', bob);
  expect(await runSql(api.file, 'SELECT "blockerId", "blockedId" FROM "Block"')).toEqual([
    { blockerId: ann.player.id, blockedId: cem.player.id },
  ]);
  expectInvalid(await block(ann, bob), 'playerId');

  await runSql(
    api.file,
    `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 499)
     INSERT INTO "Player" ("id", "kind", "name", "nameKey", "createdAt")
     SELECT 'p' || i, 'account', 'P', 'p', "createdAt" FROM n, "Block"`,
  );
  await runSql(
    api.file,
    `INSERT INTO "Block" SELECT '${cem.player.id}', "id", "createdAt" FROM "Player" WHERE "name" = 'P'`,
  );
  bodyOf(await block(cem, ann), 201);
  expect((await block(cem, await api.signUp('Dee'))).body.code).toBe('limit-reached');
});
