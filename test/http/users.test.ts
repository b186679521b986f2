import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { follow } from '../support/streams.js';
import { backEnd, OPEN, openSite, RATED, user } from '../support/users.js';

const METADATA = { channel: 'general' };
const PAIR = [user('a'), user('b')];

const owned = ({ players, metadata }) => [players.map(({ externalId }) => externalId), metadata];
const NOTHING = [[undefined, undefined], undefined];

describe('external ids and metadata', () => {
  it('are shown to their owners alone, now, in the past and in a replay', async () => {
    const { api, site } = await openSite();
    const other = await backEnd(api, 'Other');
    const create = () =>
      site.create({ players: [user('a'), OPEN], metadata: METADATA }, { key: 'one' });
    const game = await create();
    expect(owned(game)).toEqual([['a', undefined], METADATA]);
    const joined = await other.play(game, 'join', user('b'));
    expect(owned(joined)).toEqual([[undefined, 'b'], undefined]);
    const roll = () => site.play(game, 'rolls', {}, { key: 'two' });
    expect(owned(await roll())).toEqual([['a', undefined], METADATA]);

    await api.restart();
    expect(await create()).toEqual(game);
    expect(owned(await roll())).toEqual([['a', undefined], METADATA]);
    for (const query of ['', '?version=1']) {
      const seenBy = async (caller) =>
        owned(await api.read(`/v1/games/${game.id}${query}`, caller));
      expect(await seenBy(site)).toEqual([['a', undefined], METADATA]);
      expect(await seenBy(other)).toEqual([[undefined, 'b'], undefined]);
      expect(await seenBy(game)).toEqual([[undefined, undefined], METADATA]);
      expect(await seenBy(joined)).toEqual(NOTHING);
      expect(await seenBy({})).toEqual(NOTHING);
    }
    expect((await api.all('/v1/games')).map(owned)).toEqual([NOTHING]);
  });

  it('are not shared between streams that hold the same seats', async () => {
    const { api, site } = await openSite();
    const server = { url: await api.app.listen({ host: '127.0.0.1', port: 0 }) };
    const game = await site.create({ players: [OPEN, OPEN], metadata: METADATA });
    const joined = await site.play(game, 'join', user('a'));
    const streams = [];
    for (const { token } of [site, joined, game, { token: undefined }]) {
      streams.push(await follow(server, { id: game.id, token }));
      while ((await streams.at(-1).next()).id !== 1);
    }
    await api.join(game, 'Tom');
    const updates = await Promise.all(streams.map(({ next }) => next()));
    expect(updates.map((update) => owned(update.game))).toEqual([
      [['a', undefined], METADATA],
      NOTHING,
      [[undefined, undefined], METADATA],
      NOTHING,
    ]);
    for (const { stop } of streams) stop();
  });

  it('stay with a back end in a rematch, and reach no token of it', async () => {
    const { api, site } = await openSite();
    const game = await site.create({ players: [user('a'), OPEN], metadata: METADATA });
    const tom = await api.join(game, 'Tom');
    await api.write(tom, 'quit');
    const rematch = bodyOf(await api.write(tom, 'rematch'), 201);
    expect(owned(rematch)).toEqual(NOTHING);
    expect(owned(await site.play(game, 'rematch'))).toEqual([[undefined, 'a'], METADATA]);
    expect(owned(await api.read(`/v1/games/${rematch.id}`, rematch))).toEqual(NOTHING);
    expect(await api.all('/v1/me/games?metadata=channel:general', site)).toHaveLength(2);
  });

  it('show a guest their own metadata, which a rematch does not keep', async () => {
    const api = await openApi();
    const metadata = { constructor: ' a:b ', empty: '', ['🎲'.repeat(40)]: '🎲'.repeat(200) };
    const create = () => api.create({ players: ['John', OPEN], metadata }, { key });
    const key = randomUUID();
    const john = await create();
    expect([john.metadata, (await create()).metadata]).toEqual([metadata, metadata]);
    const tom = await api.join(john, 'Tom');
    await api.write(tom, 'quit');
    expect(owned(bodyOf(await api.write(tom, 'rematch'), 201))).toEqual(NOTHING);
  });

  it('refuse metadata that is too big, or cannot be stored or filtered by', async () => {
    const { api, site } = await openSite();
    const many = Object.fromEntries(Array.from({ length: 21 }, (_, index) => [index, 'x']));
    for (const [json, path] of [
      ['["a"]', 'metadata'],
      ['null', 'metadata'],
      [JSON.stringify(many), 'metadata'],
      ['{"a:b": "c"}', 'metadata.a:b'],
      ['{"": "c"}', 'metadata.'],
      ['{"__proto__": "c"}', 'metadata.__proto__'],
      ['{"a\\u0000": "c"}', 'metadata.a\0'],
      [`{"${'k'.repeat(41)}": "c"}`, `metadata.${'k'.repeat(41)}`],
      ['{"a": 7}', 'metadata.a'],
      ['{"a": "\\u0000"}', 'metadata.a'],
      ['{"a": "\\ud800"}', 'metadata.a'],
      [`{"a": "${'v'.repeat(201)}"}`, 'metadata.a'],
    ])
      expectInvalid(
        await api.post('/v1/games', `{"players": ["A", "B"], "metadata": ${json}}`, site),
        path,
      );
  });
});

describe('an external id in place of a seat', () => {
  it('rolls, speaks and resigns for that user, and shows their view', async () => {
    const { site } = await openSite();
    const game = await site.create({ players: PAIR });
    const rolled = await site.play(game, 'rolls', { externalId: 'b' });
    expect(rolled).toMatchObject({ version: 1, toAct: [0], you: { seat: 1 } });
    const line = await site.write(game, 'chat', { externalId: 'b', text: 'Hi' });
    expect(bodyOf(line, 201).seat).toBe(1);
    expect((await site.read(game, '?externalId=b')).you.seat).toBe(1);
    expect((await site.play(game, 'quit', { externalId: 'b' })).outcome.winners).toEqual([0]);
  });

  it('moves, hints and previews for that user alone', async () => {
    const { api, site } = await openSite();
    const game = await site.create({ type: 'tic-tac-toe', players: PAIR });
    const move = { type: 'place', cell: 4 };
    expectProblem(await site.write(game, 'moves', { externalId: 'b', move }), 409, 'not-your-turn');
    expectProblem(
      await api.get(`/v1/games/${game.id}/hint?externalId=b`, site),
      409,
      'not-your-turn',
    );
    expect((await site.play(game, 'moves', { externalId: 'a', move })).you.seat).toBe(0);
    const words = await site.create({ type: 'scrabble', players: PAIR });
    const preview = (externalId) =>
      site.write(words, 'preview', { externalId, move: { type: 'pass' } });
    expect((await preview('b')).status).toBe(200);
    expectInvalid(await preview('c'), 'externalId');
  });

  it("refuses a stranger, another account's user, a seat beside it and a game's token", async () => {
    const { api, site } = await openSite();
    const game = await site.create({ players: [user('a'), OPEN] });
    await (await backEnd(api, 'Other')).play(game, 'join', user('b'));
    for (const body of [{ externalId: 'c' }, { externalId: 'b' }, { externalId: 'a', seat: 0 }])
      expectInvalid(await site.write(game, 'rolls', body), 'externalId');
    expectProblem(await api.write(game, 'rolls', { externalId: 'a' }), 403, 'forbidden');
    expect((await site.read(game)).version).toBe(1);
  });
});

describe("a back end's rated games", () => {
  const ratedGamesOf = async (api, site, { id }) =>
    (await api.read(`/v1/players/${id}/stats`, site)).ratings.map(({ games }) => games);

  it('move the ratings of its users, by create, join and rematch', async () => {
    const { api, site } = await openSite();
    const game = await site.create({ ...RATED, players: [user('a'), OPEN] });
    await site.play(game, 'join', user('b'));
    await site.play(game, 'quit', { externalId: 'b' });
    const rematch = bodyOf(await site.write(game, 'rematch'), 201);
    expect((await site.play(rematch, 'quit')).rated).toBe(true);
    for (const player of rematch.players)
      expect(await ratedGamesOf(api, site, player)).toEqual([2]);
    expect(await api.all('/v1/leaderboards/tic-tac-toe')).toEqual([]);
  });

  it("leave no mark on a bot's record", async () => {
    const { api, site } = await openSite();
    const game = await site.create({ ...RATED, players: [user('a'), { bot: 'easy' }] });
    await site.play(game, 'quit');
    expect(await ratedGamesOf(api, site, game.players[0])).toEqual([1]);
    expect(await ratedGamesOf(api, site, game.players[1])).toEqual([]);
  });

  it("seat no account and no other back end's user beside its own", async () => {
    const { api, site } = await openSite();
    const other = await backEnd(api, 'Other');
    const mixed = { ...RATED, players: [{ me: true }, user('a')] };
    expectInvalid(await api.post('/v1/games', mixed, site), 'players.1');
    const ours = await site.create({ ...RATED, players: [user('a'), OPEN] });
    for (const [caller, body] of [
      [site, {}],
      [other, {}],
      [other, user('b')],
      [site, { name: 'Tom' }],
    ])
      expectInvalid(await caller.write(ours, 'join', body), 'name');
    const theirs = await other.create({ ...RATED, players: [{ me: true }, OPEN] });
    expectInvalid(await site.write(theirs, 'join', user('a')), 'name');
  });

  it('are matched apart from all others', async () => {
    const { api, site } = await openSite();
    const other = await backEnd(api, 'Other');
    const match = async (caller, who) =>
      (await api.post('/v1/matchmaking', { ...RATED, ...who }, caller)).body;
    const waiting = [
      await match(other),
      await match(other, user('a')),
      await match(site, user('a')),
    ];
    expect(waiting.map(({ status }) => status)).toEqual(['waiting', 'waiting', 'waiting']);
    expect(await match(site, user('b'))).toMatchObject({ id: waiting[2].id, status: 'active' });
    expect(await match(site)).toMatchObject({ id: waiting[0].id, status: 'active' });
  });
});
