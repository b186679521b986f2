import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { operations } from '../support/contract.js';
import { openOwnApi } from '../support/own-games.js';
import { isOver, tournamentsOf } from '../support/tournament-api.js';
import { user } from '../support/users.js';

const EASY = { bot: 'easy' };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const namesOf = (players) => players.map(({ name }) => name);

async function open(options) {
  const api = await openApi(options);
  return { api, t: tournamentsOf(api) };
}

describe.each([
  // Six entrants: 15 pairs; 3 rounds of 3 boards; 5 to be put out, and 2 byes.
  { format: 'round-robin', rounds: 5, games: 15 },
  { format: 'swiss', rounds: 3, games: 9 },
  { format: 'knockout', rounds: 3, games: 5 },
])('a $format', ({ format, rounds, games }) => {
  it('of Pig runs by itself, with guests, an account, users and a bot', async () => {
    const api = await openOwnApi();
    const t = tournamentsOf(api);
    const [site, ann] = [await api.signUp('Site'), await api.signUp('Ann')];
    const order = { type: 'pig', options: { target: 10 }, format };
    const created = await t.create({ ...order, entrants: [user('7'), user('8'), EASY] }, site);
    const entries = [
      await t.join(created, { name: 'John' }),
      await t.join(created, { name: 'Tom' }),
      await t.join(created, {}, ann.token),
    ];
    expect(entries.map(({ entrant }) => entrant)).toEqual([4, 5, 6]);
    const { id } = await t.write(created, 'start');

    const [finished] = await Promise.all(
      [site, ...entries].map(({ token }) => t.playOut({ id, token })),
    );
    expect(finished).toMatchObject({ status: 'finished', round: rounds, rounds, entrantCount: 6 });

    const played = await api.all(`/v1/games?tournamentId=${id}`);
    expect(played.map(({ status }) => status)).toEqual(Array(games).fill('finished'));
    const wins = played.map(({ players, outcome }) => players[outcome.winners[0]].id);
    const standings = await api.all(`/v1/tournaments/${id}/standings?limit=4`);
    expect(standings.map(({ points }) => points)).toEqual(
      standings.map(({ player }) => wins.filter((winner) => winner === player.id).length),
    );
    expect(sum(standings.map(({ points }) => points))).toBe(games);
    expect(finished.winners).toEqual(
      standings.filter(({ rank }) => rank === 1).map(({ player }) => player),
    );

    const pairings = (await api.all(`/v1/tournaments/${id}/rounds?limit=2`)).flatMap(
      (round) => round.pairings,
    );
    expect(new Set(pairings.flatMap(({ gameIds }) => gameIds))).toEqual(
      new Set(played.map((game) => game.id)),
    );
    const pairs = played.map(({ players }) => String(namesOf(players).sort()));
    expect(new Set(pairs).size).toBe(games);

    const externalIds = async (caller) =>
      (await api.all(`/v1/tournaments/${id}/entrants?limit=4`, caller)).flatMap(
        ({ externalId }) => externalId ?? [],
      );
    expect([await externalIds(site), await externalIds(ann)]).toEqual([['7', '8'], []]);
    expect(api.faults).toEqual([]);
  });
});

it('alternates the seats of a match, across a restart', async () => {
  const { api, t } = await open();
  const match = await t.started({ entrants: ['John', 'Tom'], gamesPerPairing: 4 });
  await t.playGame(await t.nextGame(match));
  await api.restart();
  expect(namesOf((await t.playOut(match)).winners)).toEqual(['John', 'Tom']);
  const [pairing] = await t.pairings(match, 1);
  expect(pairing.games.map(({ first, scores }) => [first, scores])).toEqual([
    [0, [1, 0]],
    [1, [0, 1]],
    [0, [1, 0]],
    [1, [0, 1]],
  ]);
  expect((await t.read(match, '/standings')).elo).toMatchObject({ difference: 0 });
});

it('starts a game of every type that two can play, and of no other', async () => {
  const { api, t } = await open();
  for (const { type, seats } of await api.all('/v1/game-types')) {
    const order = { type, entrants: ['John', 'Tom'] };
    if (seats.max < 2) {
      expectInvalid(await t.order(order), 'type');
      continue;
    }
    const tournament = await t.started(order);
    const game = await t.nextGame(tournament);
    expect(await api.read(`/v1/games/${game.id}`, game)).toMatchObject({
      type,
      tournamentId: tournament.id,
      options: tournament.options,
      hints: false,
      you: { seats: [0, 1] },
    });
  }
});

it("takes each of OpenAPI's examples as it stands", async () => {
  const { api, t } = await open();
  const examplesOf = (operationId) =>
    Object.values(
      operations.find((known) => known.operationId === operationId).requestBody.content[
        'application/json'
      ].examples,
    ).map(({ value }) => value);
  const ann = await api.signUp('Anna');
  const created = [];
  for (const body of examplesOf('createTournament'))
    created.push(bodyOf(await api.post('/v1/tournaments', body), 201));

  const [first] = created;
  const [guest, account, bot] = examplesOf('joinTournament');
  const bea = await t.join(first, guest);
  await t.join(first, account, ann.token);
  await t.write(first, 'join', bot);
  const [other, oneself] = examplesOf('withdrawFromTournament');
  await t.write(first, 'withdraw', other);
  await t.write(bea, 'withdraw', oneself);
  const [win, correction] = examplesOf('decidePairing');
  await t.write(first, 'start');
  await t.write(first, 'results', win);
  await t.write(first, 'results', correction);
  expect((await t.pairings(first, 1))[0].scores).toEqual([0.5, 0.5]);
  await t.write(created[2], 'start');
  await t.write(created[2], 'results', examplesOf('decidePairing')[2]);
});

it('keeps results from real boards, with corrections, and makes no game', async () => {
  const { api, t } = await open();
  const entrants = ['Ann', 'Bea', 'Cy', 'Dee'];
  const event = await t.started({ type: 'chess', entrants, overTheBoard: true });
  // Ann beats Bea, Bea beats Cy and Dee, and the other games are drawn.
  const scoreOf = (name, other) =>
    ({ AnnBea: 1, BeaAnn: 0, BeaCy: 1, CyBea: 0, BeaDee: 1, DeeBea: 0 })[name + other] ?? 0.5;
  for (const round of [1, 2, 3]) {
    for (const { board, players } of await t.pairings(event, round)) {
      const [one, other] = namesOf(players);
      const scores = [scoreOf(one, other), scoreOf(other, one)];
      if (round < 3) await t.write(event, 'results', { board, scores: [0, 0] });
      await t.write(event, 'results', { round, board, game: 1, scores });
    }
  }
  expect(namesOf((await t.until(event, isOver)).winners)).toEqual(['Ann']);

  // Ann's Sonneborn-Berger is 2 + ½ + ½, and Bea's 1 + 1.
  const { items } = await t.read(event, '/standings');
  expect(items.map((row) => [row.rank, row.player.name, row.points, row.sonnebornBerger])).toEqual([
    [1, 'Ann', 2, 3],
    [2, 'Bea', 2, 2],
    [3, 'Cy', 1, 1.5],
    [3, 'Dee', 1, 1.5],
  ]);
  expect(await api.all('/v1/games')).toEqual([]);
  expect((await t.read(event, '/export')).split('\n')).toEqual([
    '\uFEFFrank,entrant,name,status,points,won,drawn,lost,buchholz,sonnebornBerger,' +
      'vs 1 Ann,vs 2 Bea,vs 3 Cy,vs 4 Dee',
    '1,1,Ann,entered,2,1,2,0,4,3,,1,0.5,0.5',
    '2,2,Bea,entered,2,2,0,1,4,2,0,,1,1',
    '3,3,Cy,entered,1,0,2,1,5,1.5,0.5,0,,0.5',
    '3,4,Dee,entered,1,0,2,1,5,1.5,0.5,0,0.5,',
    '',
  ]);
});

it('lets the organiser decide a stuck game, finish early or cancel', async () => {
  const { api, t } = await open();
  const statusesOf = async ({ id }) =>
    (await api.all(`/v1/games?tournamentId=${id}`)).map(({ status }) => status);
  const order = { entrants: ['Ann', 'Bea', 'Cy', 'Dee'] };
  const event = await t.started(order);
  await t.until(event, ({ you }) => you.gameIds.length === 2);
  const [{ gameIds, players }] = await t.pairings(event, 1);
  await t.write(event, 'results', { gameId: gameIds[0], scores: [0, 1] });
  expect(await t.write(event, 'finish')).toMatchObject({
    status: 'finished',
    winners: [players[1]],
  });
  await expect.poll(() => statusesOf(event)).toEqual(['abandoned', 'abandoned']);

  const other = await t.started(order);
  await t.until(other, ({ you }) => you.gameIds.length === 2);
  expect(await t.write(other, 'cancel')).toMatchObject({ status: 'cancelled', winners: [] });
  await expect.poll(() => statusesOf(other)).toEqual(['abandoned', 'abandoned']);
});

it('seats an invited account only once it agrees', async () => {
  const { api, t } = await open();
  const ann = await api.signUp('Ann');
  const match = await t.started({ entrants: ['John', { account: 'ann' }], gamesPerPairing: 2 });
  const annsStatus = async () => (await t.read(match, '/entrants')).items[1].status;
  expect(await annsStatus()).toBe('invited');

  const challenge = await t.nextGame({ id: match.id, token: ann.token });
  expect((await api.read(`/v1/games/${challenge.id}`)).status).toBe('waiting');
  bodyOf(await api.write(challenge, 'decline'));
  await t.until(match, isOver);
  expect([await annsStatus(), await t.points(match)]).toEqual(['withdrawn', { John: 2, Ann: 0 }]);
});

it('lists public tournaments, and for an account its own', async () => {
  const { api, t } = await open();
  const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
  const entrants = ['John', 'Tom'];
  await t.create({ name: 'Dice', type: undefined });
  await t.started({ name: 'Running', entrants });
  const hidden = await t.create({ name: 'Hidden', visibility: 'unlisted', entrants }, ann);
  await t.join(hidden, {}, bea.token);
  await t.write(hidden, 'start');
  await t.pairings(hidden, 1);

  const listed = async (query, caller) =>
    namesOf(await api.all(`/v1/tournaments?limit=1&${query}`, caller));
  expect(await listed('', ann)).toEqual(['Running', 'Dice']);
  expect(await listed('status=running')).toEqual(['Running']);
  expect(await listed('type=dice')).toEqual(['Dice']);
  expect(await listed('mine=true', ann)).toEqual(['Hidden']);
  expect(await listed('mine=true', bea)).toEqual(['Hidden']);
  expectProblem(await api.get('/v1/tournaments?mine=true'), 401, 'unauthenticated');
  expect(JSON.stringify(await api.all('/v1/games'))).not.toContain(hidden.id);
  expect(await t.read({ id: hidden.id })).not.toHaveProperty('you');
});

it('answers a repeated write as it did at first, and acts once', async () => {
  const { api, t } = await open();
  async function twice(send) {
    const request = { key: randomUUID() };
    const [first, second] = await Promise.all([send(request), send(request)]);
    await api.restart();
    for (const { status, body } of [second, await send(request)])
      expect([status, body]).toEqual([first.status, first.body]);
    expect(first.status).toBeLessThan(300);
    return first.body;
  }

  const order = { entrants: ['Ann', 'Bea'], gamesPerPairing: 2, overTheBoard: true };
  const event = await twice((request) => t.order(order, request));
  const cy = await twice((request) => t.send({ id: event.id }, 'join', { name: 'Cy' }, request));
  await twice((request) => t.send(cy, 'withdraw', {}, request));
  await twice((request) => t.send(event, 'start', {}, request));
  await twice((request) => t.send(event, 'results', { board: 1, scores: [1, 0] }, request));
  await twice((request) => t.send(event, 'finish', {}, request));
  expect(await api.all('/v1/tournaments')).toHaveLength(1);
  expect(await t.points(event)).toEqual({ Ann: 1, Bea: 0 });

  const key = randomUUID();
  await t.create({}, { key });
  expectProblem(await t.order({ name: 'Other' }, { key }), 422, 'idempotency-mismatch');
});
