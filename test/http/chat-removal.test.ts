import { expect, it, vi } from 'vitest';
import { releasedMigrations } from '../../src/store/core/migrations.js';
import { AccountReads } from '../../src/store/identity/accounts.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { POSTGRES_URL, runSql } from '../support/database.js';
import { OPEN, storedRows } from '../support/users.js';

const say = async (api, game, { token }, text, key?) =>
  bodyOf(await api.write(game, 'chat', { text }, { token, key }), 201);

const textsOf = async (api, { id }) =>
  (await api.all(`/v1/games/${id}/chat?limit=2`)).map(({ text }) => text);

it("takes a line out of every answer and row at an admin's word, and wakes its readers", async () => {
  const api = await openApi();
  const admin = await api.signUpAdmin();
  const { john, tom } = await api.playApart();
  const path = `/v1/games/${john.id}/chat`;
  const remove = (number) => api.send('DELETE', `/v1/admin/games/${john.id}/chat/${number}`, admin);
  await say(api, john, john, 'Hello', 'first');
  await say(api, john, tom, 'Visit spam.example', 'second');
  await say(api, john, john, 'No');
  await api.post('/v1/reports', { gameId: john.id, line: 2 }, john);
  const { nextCursor } = await api.read(`${path}?limit=1`);

  const waiting = api.read(`${path}?after=3&removals=0&wait=60`);
  const waitingAsReleased = api.read(`${path}?after=3&wait=60`);
  await expect.poll(() => api.services.feed.size).toBe(2);
  bodyOf(await remove(2), 204);
  bodyOf(await remove(2), 204);
  expect(await waiting).toEqual({ items: [], nextCursor: null, removals: 1, removed: [2] });
  expect(await storedRows(api.file)).not.toContain('spam.example');
  expect((await storedRows(api.file)).match(/remove-chat-line/g)).toHaveLength(1);
  expect(await api.all('/v1/admin/reports', admin)).toEqual([]);

  const removed = { number: 2, seat: 1, text: '(removed)', removed: true };
  expect(await say(api, john, tom, 'Visit spam.example', 'second')).toMatchObject(removed);
  expect((await say(api, john, john, 'Hello', 'first')).text).toBe('Hello');
  expect((await say(api, john, tom, 'Sorry')).number).toBe(4);
  expect(await waitingAsReleased).toMatchObject({ items: [{ number: 4 }] });
  await api.restart();
  expect(await api.read(`${path}?limit=1&removals=1&cursor=${nextCursor}`)).toMatchObject({
    items: [removed],
    removals: 1,
    removed: [],
  });
  expect(await textsOf(api, john)).toEqual(['Hello', '(removed)', 'No', 'Sorry']);
  expectProblem(await remove(5), 404, 'not-found');
  expectInvalid(await remove('two'), 'number');
});

it("erases a deleted account's chat, wherever and whenever it was said", async () => {
  const api = await openApi();
  const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
  const table = (players = [{ me: true }, OPEN]) => api.create({ players }, bob);
  const [played, old, left] = [
    await table(),
    await table(),
    await table([{ me: true }, OPEN, OPEN]),
  ];
  for (const game of [played, old, left]) {
    await api.join(game, undefined, ann.token);
    await say(api, game, ann, 'My phone is 555', game.id);
    await say(api, game, bob, 'Thanks');
  }
  // More lines than are read at once.
  await Promise.all(Array.from({ length: 110 }, () => say(api, played, ann, 'Call my phone')));
  await runSql(api.file, `UPDATE "ChatLine" SET "playerId" = NULL WHERE "gameId" = '${old.id}'`);
  bodyOf(await api.write(left, 'quit', {}, ann));
  await say(api, left, await api.join(left, 'Cem'), 'Her seat is mine');
  bodyOf(await api.write(old, 'quit', {}, ann));
  bodyOf(await api.write(old, 'rematch', {}, ann), 201);
  const turns = await api.create({ type: 'tic-tac-toe', players: [{ me: true }, OPEN] }, bob);
  await api.join(turns, undefined, ann.token);
  const move = { move: { type: 'place', cell: 0 } };
  bodyOf(await api.write(turns, 'moves', move, bob));
  const outOfTurn = () => api.write(turns, 'moves', move, { token: bob.token, key: 'early' });
  expect((await outOfTurn()).body.detail).toContain('Ann');
  const waiting = api.read(`/v1/games/${left.id}/chat?after=3&removals=0&wait=60`);

  bodyOf(await api.send('DELETE', '/v1/me', ann), 204);
  expect(await waiting).toMatchObject({ removed: [1] });
  expect(await storedRows(api.file)).not.toMatch(/phone/);
  expect(await storedRows(api.file)).not.toMatch(/\bAnn\b/);
  expectProblem(await outOfTurn(), 409, 'not-your-turn');
  expect(await textsOf(api, old)).toEqual(['(erased)', 'Thanks', 'Rematch?']);
  expect(await textsOf(api, left)).toEqual(['(erased)', 'Thanks', 'Her seat is mine']);

  // As when the account goes while the line is on its way.
  const exists = vi.spyOn(AccountReads.prototype, 'exists').mockResolvedValue(false);
  await say(api, left, bob, 'My phone too', 'late').finally(() => exists.mockRestore());
  expect(await storedRows(api.file)).not.toMatch(/phone/);
});

it('erases, in its migration, the chat of accounts that an earlier release deleted', async () => {
  const api = await openApi();
  const [ann, bob] = [await api.signUp('Ann'), await api.signUp('Bob')];
  const game = await api.create({ players: [{ me: true }, OPEN, OPEN] }, bob);
  await api.join(game, undefined, ann.token);
  for (const key of ['old', 'new']) {
    await say(api, game, ann, 'My phone is 555', key);
    await say(api, game, bob, 'Thanks', key);
  }
  await api.write(game, 'quit', {}, ann);
  await say(api, game, await api.join(game, 'Cem'), 'Her seat is mine');

  const { sql } = releasedMigrations(POSTGRES_URL ? 'postgresql' : 'sqlite').find(({ name }) =>
    name.endsWith('_chat_removal_blocks_reports'),
  );
  await runSql(
    api.file,
    `UPDATE "ChatLine" SET "playerId" = NULL WHERE "number" <= 2;
     DELETE FROM "Session" WHERE "playerId" = '${ann.player.id}';
     DELETE FROM "Account" WHERE "playerId" = '${ann.player.id}';
     ${sql.slice(sql.indexOf('UPDATE "ChatLine"'))}`,
  );
  expect(await storedRows(api.file)).not.toMatch(/phone/);
  expect((await say(api, game, bob, 'Thanks', 'new')).number).toBe(4);
  expect(await textsOf(api, game)).toEqual([
    '(erased)',
    'Thanks',
    '(erased)',
    'Thanks',
    'Her seat is mine',
  ]);
});
