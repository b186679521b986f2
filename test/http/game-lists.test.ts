import { expect, it } from 'vitest';
import { statement } from '../../src/store/core/statement.js';
import { bodyOf, expectInvalid, openApi } from '../support/api.js';
import { withStore } from '../support/stored-games.js';

const FIRST_WINS = [
  [
    [6, 5],
    [1, 2],
  ],
];

const user = (externalId) => ({ name: `User ${externalId}`, externalId });

const idsIn = async (api, url, caller) => (await api.all(url, caller)).map(({ id }) => id);

const newestFirst = (...games) => games.map(({ id }) => id).toReversed();

it('keeps games by opponent, winner, rating and tournament', async () => {
  const api = await openApi();
  const play = (...players) => api.playManual(FIRST_WINS, { players, options: { target: 10 } });
  const johnBeatsTom = await play('John', 'Tom');
  const tomBeatsJohn = await play('Tom', 'John');
  const johnBeatsAnn = await play('John', 'Ann');
  const open = await api.create();
  const ann = await api.signUp('Ann');
  const rated = await api.create(
    {
      type: 'tic-tac-toe',
      players: [{ me: true }, { open: true }],
      rated: true,
      clock: { moveSeconds: 600 },
    },
    ann,
  );
  const [john, tom] = open.players;

  for (const [query, games] of Object.entries({
    'player=john&opponent=TOM': [johnBeatsTom, tomBeatsJohn, open],
    [`playerId=${john.id}&opponentId=${tom.id}`]: [johnBeatsTom, tomBeatsJohn, open],
    [`player=John&opponent=Ann&opponentId=${tom.id}`]: [],
    'player=John&opponent=John': [],
    'player=Ann': [johnBeatsAnn, rated],
    'winner=John': [johnBeatsTom, johnBeatsAnn],
    [`player=John&winnerId=${tom.id}`]: [tomBeatsJohn],
    'winner=Ann': [],
    'winner=John&result=draw': [],
    'rated=true': [rated],
    'rated=false&player=Ann': [johnBeatsAnn],
    [`tournamentId=${open.id}`]: [],
  }))
    expect(await idsIn(api, `/v1/games?limit=1&${query}`), query).toEqual(newestFirst(...games));
  expectInvalid(await api.get('/v1/games?opponent=Tom'), 'opponent');
  expectInvalid(await api.get('/v1/games?turn=mine'), 'turn');
  expect((await api.get('/v1/games?player=John&player=Tom')).body.errors).toEqual([
    { path: 'player', message: 'This may be given only once.' },
  ]);
});

it.each([2, 200, 201])('finds the games of %i players who share a name', async (count) => {
  const api = await openApi();
  const backEnd = await api.signUp('Back end');
  const other = await api.create({ players: ['Ann', 'Tom'] });
  const games = [];
  while (games.length < count) {
    const sam = { name: 'Sam', externalId: String(games.length) };
    games.push(await api.create({ players: [sam, 'Tom'], visibility: 'public' }, backEnd));
  }
  const found = (query) => idsIn(api, `/v1/games?${query}`);

  expect(await found('player=sam')).toEqual(newestFirst(...games));
  expect(await found('player=Tom&opponent=Sam')).toEqual(newestFirst(...games));
  expect(await found(`player=Sam&playerId=${games[1].players[0].id}`)).toEqual([games[1].id]);
  expect(await found(`player=Sam&playerId=${other.players[0].id}`)).toEqual([]);
});

it("lists an account's games of any visibility from its own seats, and nobody else's", async () => {
  const api = await openApi();
  const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
  const create = (players, caller) =>
    api.create({ type: 'tic-tac-toe', players, visibility: 'unlisted' }, caller);
  const hosted = await create(['John', 'Tom'], ann);
  const ofUsers = await create([user('1'), user('2')], ann);
  const joined = await create([user('1'), { open: true }], bea);
  await api.join(joined, undefined, ann.token);
  await api.create();

  expect(await api.all('/v1/me/games?limit=2', ann)).toMatchObject([
    { id: joined.id, you: { seats: [1] } },
    { id: ofUsers.id, you: { seats: [0, 1] } },
    { id: hosted.id, you: null },
  ]);
  const mine = (query, caller = ann) => idsIn(api, `/v1/me/games?limit=1&${query}`, caller);
  expect(await mine('', bea)).toEqual([joined.id]);
  expect(await mine('externalId=1')).toEqual([ofUsers.id]);
  expect(await mine('externalId=2', bea)).toEqual([]);
  expect(await mine('player=User 2', bea)).toEqual([]);
  expect(await mine('status=active', bea)).toEqual([joined.id]);
  expect(await mine('opponent=User 1')).toEqual(newestFirst(ofUsers, joined));
  expect(await mine('opponent=User 1&externalId=1')).toEqual([]);
  expect(await mine('opponent=Tom')).toEqual([]);

  expect(await mine('turn=mine')).toEqual([ofUsers.id]);
  expect(await mine('turn=mine&externalId=2')).toEqual([]);
  for (const [{ id }, { token }] of [
    [ofUsers, ann],
    [joined, bea],
  ])
    await api.move({ id, token }, { type: 'place', cell: 0 });
  expect(await mine('turn=mine')).toEqual(newestFirst(ofUsers, joined));
  expect(await mine('turn=mine&externalId=2')).toEqual([ofUsers.id]);
  expect(await mine('turn=mine', bea)).toEqual([]);
  expectInvalid(await api.get('/v1/me/games?metadata=channel', ann), 'metadata');
});

it('lists the unlisted games that an account imported among its own', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const send = (caller) => api.post('/v1/imports?visibility=unlisted', '1. e4 *', caller);
  const [imported] = bodyOf(await send(ann), 201).items;
  await send();

  expect(await idsIn(api, '/v1/me/games?limit=1', ann)).toEqual([imported.id]);
  expect((await api.read('/v1/me/events', ann)).items).toMatchObject([
    { type: 'game.started', gameId: imported.id, seats: [] },
    { type: 'game.ended', gameId: imported.id, seats: [] },
  ]);
});

it("shows a user's games from that user's seat, whoever is to act", async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  await api.create({ type: 'texas-holdem', players: [user('1'), user('2')] }, ann);

  for (const seat of [0, 1]) {
    const query = `externalId=${seat + 1}`;
    const [listed] = await api.all(`/v1/me/games?${query}`, ann);
    const line = await api.read(`/v1/exports/games?mine=true&format=ndjson&${query}`, ann);
    expect(listed.you.seat).toBe(seat);
    expect(listed).toEqual(await api.read(`/v1/games/${listed.id}?${query}`, ann));
    expect(JSON.parse(line)).toEqual(listed);
  }
});

it('finds games by the metadata that the caller gave them', async () => {
  const api = await openApi();
  const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
  const create = (room) =>
    api.create({ players: [user('1'), { open: true }], metadata: { room } }, ann);
  const [tagged] = [await create('a:b'), await create('a')];
  await api.join(tagged, undefined, bea.token);

  for (const more of ['', '&turn=mine', '&externalId=1'])
    expect(await api.all(`/v1/me/games?metadata=room:a:b${more}`, ann)).toMatchObject([
      { id: tagged.id, metadata: { room: 'a:b' }, players: [{ externalId: '1' }, {}] },
    ]);
  expect(await api.all('/v1/me/games?metadata=room:a:b', bea)).toEqual([]);
  for (const url of ['/v1/me/games', '/v1/games'])
    expect(JSON.stringify(await api.all(url, bea))).not.toMatch(/metadata|externalId/);
  expect(JSON.stringify(await api.all('/v1/games', ann))).not.toMatch(/metadata|externalId/);
});

it('fills a page of turns past the rows that a migration gave to seats which are not to act', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const create = (players) => api.create({ type: 'tic-tac-toe', players }, ann);
  const mine = [];
  for (let count = 0; count < 3; count += 1) mine.push(await create([{ me: true }, 'Tom']));
  const others = [];
  for (let count = 0; count < 4; count += 1) others.push(await create(['Tom', { me: true }]));
  const { id } = ann.player;
  await withStore(api, ({ writer }) =>
    writer.write(
      others.map((game) => statement('INSERT INTO "Turn" VALUES (?, 1, ?, ?)', game.id, id, id)),
    ),
  );

  expect(await api.read('/v1/me/games?turn=mine&limit=2', ann)).toMatchObject({
    items: [{ id: mine[2].id }, { id: mine[1].id }],
    nextCursor: expect.any(String),
  });
  expect((await api.read('/v1/me/games?turn=mine&limit=3', ann)).nextCursor).toBeNull();
});
