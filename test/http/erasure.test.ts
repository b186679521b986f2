import { afterEach, describe, expect, it, vi } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { UserIds } from '../../src/services/identity/user-ids.js';
import { ErasureReads } from '../../src/store/users/erasure.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { POSTGRES_URL } from '../support/database.js';
import { backEnd, OPEN, openSite, RATED, storedRows, user } from '../support/users.js';

const ID = 'member/4711';
const ZELDA = user(ID, 'Zelda "Z"');
const BOB = user('bob', 'Bob');
const TRACES = /zelda|quixote|member\/4711|my secret/i;
const DELETED = expect.stringMatching(/^Deleted player/);

afterEach(() => void vi.restoreAllMocks());

/** Leaves Zelda's traces wherever a user can. */
async function withHistory() {
  const { api, site } = await openSite();
  const metadata = { asker: ID, nick: 'quixote', channel: 'general' };
  const running = await site.create({ ...RATED, players: [ZELDA, BOB], metadata });
  const move = (externalId, key) =>
    site.write(running, 'moves', { externalId, move: { type: 'place', cell: 4 } }, { key });
  const say = (externalId, text) =>
    site.write(running, 'chat', { externalId, text }, { key: externalId });
  const requests = [
    () => move('bob', 'early'),
    () => move(ID, 'move'),
    () => say(ID, 'My secret'),
    () => say('bob', 'Hello'),
  ];
  const sendAll = async () => {
    const answers = [];
    for (const send of requests) answers.push(await send());
    return answers;
  };
  expect((await sendAll()).map(({ status }) => status)).toEqual([409, 200, 201, 201]);

  const ended = await site.create({ ...RATED, players: [user(ID, 'Quixote'), OPEN], metadata });
  const bob = await site.play(ended, 'join', BOB);
  await api.write(bob, 'quit');
  const rematch = bodyOf(await api.write(bob, 'rematch'), 201);

  const left = await api.create({ players: ['John', OPEN, OPEN] });
  await site.play(left, 'join', ZELDA);
  await site.write(left, 'chat', { text: 'My secret too' });
  await site.play(left, 'quit');
  expect((await site.read(left, '?version=1')).players[1]).toMatchObject(ZELDA);

  const waiting = await api.create({ players: ['John', OPEN, OPEN] });
  await site.play(waiting, 'join', ZELDA);
  return { api, site, sendAll, games: { running, ended, rematch, left, waiting } };
}

async function allThatIsShown(api, { token }, games) {
  const paths = [
    '/v1/games',
    '/v1/me/games',
    '/v1/me/events',
    '/v1/players',
    '/v1/players?owner=me',
  ];
  for (const list of ['games', 'rolls'])
    paths.push(`/v1/exports/${list}?format=csv`, `/v1/exports/${list}?format=ndjson`);
  for (const { id } of games)
    for (const rest of ['', '?version=0', '?version=1', '/history', '/chat', '/export'])
      paths.push(`/v1/games/${id}${rest}`);
  const answers = [];
  for (const path of paths) answers.push((await api.get(path, { token })).body);
  return JSON.stringify(answers);
}

describe('erasing a user', () => {
  it('leaves no trace in any row or answer, and the games whole', async () => {
    const { api, site, games } = await withHistory();
    const shown = () => allThatIsShown(api, site, Object.values(games));
    expect(await shown()).toMatch(TRACES);
    expect(await storedRows(api.file)).toMatch(TRACES);

    bodyOf(await site.erase(ID), 204);
    expect(await shown()).not.toMatch(TRACES);
    expect(await storedRows(api.file)).not.toMatch(TRACES);

    const running = await site.read(games.running);
    expect(running).toMatchObject({
      players: [{ name: DELETED }, BOB],
      outcome: { winners: [1], reason: 'resigned' },
      you: { seats: [1] },
    });
    expect(running.metadata).toEqual({ channel: 'general' });
    expect(await api.all('/v1/me/games?metadata=channel:general', site)).toHaveLength(3);
    expect((await site.read(games.waiting)).players[1].kind).toBe('open');
    const chat = await api.all(`/v1/games/${running.id}/chat`);
    expect(chat.map(({ text }) => text)).toEqual(['(erased)', 'Hello']);
    const ratingsOf = async ({ id }) => (await api.read(`/v1/players/${id}/stats`, site)).ratings;
    expect(await ratingsOf(running.players[0])).toEqual([]);
    expect(await ratingsOf(running.players[1])).toMatchObject([{ games: 2 }]);
  });

  it('answers retries as before, without the name or the words, and plays nothing twice', async () => {
    const { site, sendAll, games } = await withHistory();
    await site.erase(ID);
    const before = await site.read(games.running);
    const answers = await sendAll();
    expect(answers.map(({ body }) => body)).toMatchObject([
      { code: 'not-your-turn' },
      { version: 1 },
      { number: 1, text: '(erased)' },
      { number: 2, text: 'Hello' },
    ]);
    expect(JSON.stringify(answers)).not.toMatch(TRACES);
    expect(await site.read(games.running)).toEqual(before);
  });

  it('lets nobody speak or play again as that player', async () => {
    const { api, site, games } = await withHistory();
    await site.erase(ID);
    expectProblem(await api.write(games.ended, 'chat', { text: 'Boo' }), 403, 'forbidden');
    expectProblem(
      await site.write(games.ended, 'chat', { seat: 0, text: 'Boo' }),
      403,
      'forbidden',
    );
    expectInvalid(
      await site.write(games.ended, 'chat', { externalId: ID, text: 'Boo' }),
      'externalId',
    );
    expectProblem(await site.write(games.running, 'rematch'), 422, 'illegal-move', {
      reason: 'player-deleted',
    });
  });

  it('makes the same id a new player each time', async () => {
    const { api, site } = await openSite();
    const ids = new Set();
    for (let round = 0; round < 7; round += 1) {
      const game = await site.create({ players: [ZELDA, BOB] });
      ids.add(game.players[0].id);
      expect((await site.play(game, 'rolls', { externalId: ID })).you.seat).toBe(0);
      expect(await api.all(`/v1/players?externalId=${ID}`, site)).toMatchObject([
        { id: game.players[0].id },
      ]);
      expect(await api.all(`/v1/me/games?externalId=${ID}`, site)).toMatchObject([{ id: game.id }]);
      bodyOf(await site.erase(ID), 204);
      expect(await api.all(`/v1/players?externalId=${ID}`, site)).toEqual([]);
    }
    expect(ids.size).toBe(7);
    bodyOf(await site.erase(ID), 204);
  });

  it("touches nothing of another account's", async () => {
    const { api, site } = await openSite();
    const other = await backEnd(api, 'Other');
    const game = await other.create({ players: [ZELDA, OPEN], metadata: { asker: ID } });
    expectProblem(await site.erase(ID), 404, 'not-found');
    await site.play(game, 'join', user(ID, 'Twin'));
    await site.erase(ID);
    expect(await other.read(game)).toMatchObject({
      players: [ZELDA, { name: DELETED }],
      metadata: { asker: ID },
    });
  });

  it('is finished by asking again, after a failure among many games', async () => {
    const { api, site } = await openSite();
    const create = () => site.create({ players: [ZELDA, BOB], metadata: { asker: ID } });
    const games = await Promise.all(Array.from({ length: 60 }, create));
    const read = vi.spyOn(ErasureReads.prototype, 'taggedAmong');
    read.mockResolvedValueOnce([]).mockRejectedValueOnce(new Error('Cut short'));
    expect((await site.erase(ID)).status).toBe(500);
    await api.restart();
    expect((await api.read(`/v1/games/${games.at(-1).id}`)).players[0].name).toEqual(DELETED);
    expect(await storedRows(api.file)).toMatch(TRACES);

    bodyOf(await site.erase(ID), 204);
    expect(await storedRows(api.file)).not.toMatch(TRACES);
    expect(Math.max(...read.mock.calls.map(([, ids]) => ids.length))).toBe(25);
  });

  it('refuses a seat that was asked for before it and would be stored after it', async () => {
    const { api, site } = await openSite();
    const { players } = await site.create({ players: [ZELDA, 'Tom'] });
    vi.spyOn(UserIds.prototype, 'current').mockImplementationOnce(async () => {
      await site.erase(ID);
      return players[0].id;
    });
    const create = () =>
      api.post('/v1/games', { players: [ZELDA, 'Tom'] }, { token: site.token, key: 'one' });
    expectProblem(await create(), 503, 'unavailable');
    expect(await storedRows(api.file)).not.toMatch(TRACES);
    expect(bodyOf(await create(), 201).players[0].id).not.toBe(players[0].id);
  });

  it('takes any external id from the typed client', async () => {
    const { api, site } = await openSite();
    const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
    const client = new ParlourClient({ url, token: site.token });
    for (const id of ['..', '.', 'a//b?c#%', '🎲'.repeat(200)]) {
      const game = await site.create({ players: [user(id, 'Zelda'), 'Tom'] });
      await client.users.erase(id);
      expect((await site.read(game)).players[0].name).toEqual(DELETED);
    }
  });

  it.runIf(POSTGRES_URL)("reaches another node's cache", async () => {
    const { api, site } = await openSite();
    const other = await openApi({ file: api.file });
    const game = await site.create({ players: [ZELDA, BOB], metadata: { asker: ID } });
    await site.play(game, 'quit');
    const shown = () => allThatIsShown(other, site, [game]);
    const seat = async () => (await other.create({ players: [ZELDA, BOB] }, site)).players[0].id;
    expect(await seat()).toBe(game.players[0].id);
    expect(await shown()).toMatch(TRACES);
    await site.erase(ID);
    await expect.poll(shown, { timeout: 30_000 }).not.toMatch(TRACES);
    expect(await seat()).not.toBe(game.players[0].id);
  });
});

it('erases the users and the metadata of an account that is deleted', async () => {
  const { api, site, games } = await withHistory();
  bodyOf(await api.send('DELETE', '/v1/me', { token: site.token }), 204);
  const rows = await storedRows(api.file);
  expect(rows).not.toMatch(TRACES);
  expect(rows).not.toMatch(/\b(Bob|Hello|general)\b/);
  const seen = await api.read(`/v1/games/${games.running.id}`, games.running);
  expect(seen).toMatchObject({
    status: 'finished',
    players: [{ name: DELETED }, { name: DELETED }],
  });
  expect(seen.metadata).toBeUndefined();
});
