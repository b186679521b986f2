// A tournament runs by itself: through restarts, past people who do not come, and within its shares.
import { describe, expect, it } from 'vitest';
import { WriteConflictError } from '../../src/store/core/errors.js';
import { openStore } from '../../src/store/store.js';
import { lineWrite } from '../../src/store/tournaments/lines.js';
import { bodyOf, expectProblem, openApi } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { openOwnApi } from '../support/own-games.js';
import { backEnd, storedRows, user } from '../support/users.js';

const SECOND_MS = 1_000;
const DAY_MS = 86_400_000;
const NEVER = 600_000;
const FOUR = ['Ann', 'Bob', 'Cy', 'Di'];

const bots = (count) => Array.from({ length: count }, () => ({ bot: 'easy' }));

/** Creates a tournament, and starts it unless it has a time for that. */
async function organise(api, body, request) {
  const order = { name: 'Friday', type: 'tic-tac-toe', format: 'round-robin', ...body };
  const { id, token } = bodyOf(await api.post('/v1/tournaments', order, request), 201);
  const path = `/v1/tournaments/${id}`;
  const post = (route, sent = {}, more = {}) =>
    api.post(`${path}/${route}`, sent, { token, ...more });
  const read = () => api.read(path, { token });
  const pairings = async (round) =>
    (await api.read(`${path}/rounds?round=${round}`)).items[0].pairings;
  if (body.startsAt === undefined) bodyOf(await post('start'));
  return {
    id,
    path,
    post,
    read,
    pairings,
    games: async () => (await read()).you.gameIds.map((gameId) => ({ id: gameId, token })),
    results: async (round) =>
      (await pairings(round)).flatMap(({ games }) =>
        games.map(({ scores, how }) => scores && `${scores.join('-')} ${how}`),
      ),
    standings: async () => (await api.read(`${path}/standings`)).items,
    async until(isReady) {
      let seen = await read();
      while (!isReady(seen)) seen = await api.read(`${path}?after=${seen.version}&wait=60`);
      return seen;
    },
  };
}

async function openAtNoon(options) {
  const clock = { time: Date.parse('2026-03-01T12:00Z') };
  return { clock, api: await openApi({ now: () => clock.time, ...options }) };
}

const resign = (api, game, seat = 0) => api.write(game, 'quit', { seat });
const place = (api, game, cell) => api.move(game, { type: 'place', cell });

describe('a round', () => {
  it('is paired once after a stop between its last move and the next round', async () => {
    const api = await openApi();
    const event = await organise(api, { entrants: FOUR });
    const games = await event.games();
    await api.services.windDown();
    for (const game of games) bodyOf(await resign(api, game));
    expect(await event.read()).toMatchObject({ round: 1, progress: { decided: 2, games: 2 } });

    await api.restart();
    await event.until(({ round }) => round === 2);
    const { version } = await event.read();
    const { catalog } = api.services;
    await api.restart();
    expect(await event.read()).toMatchObject({ round: 2, version });
    expect(await api.all('/v1/games')).toHaveLength(4);

    // As a node would that has lost its lock and does not know yet.
    await api.stop();
    const store = await openStore({
      databaseUrl: databaseUrlOf(api.file),
      catalog,
      now: Date.now,
      onCommit() {},
      onFault() {},
    });
    const twice = (line) =>
      store.writer.write(lineWrite(event.id, line, 0)).catch((error) => error);
    const refusals = [
      await twice({ kind: 'round', round: 2, pairings: [] }),
      await twice({ kind: 'game', round: 2, board: 1, number: 1, gameId: games[0].id }),
    ];
    await store.close();
    expect(refusals).toEqual([expect.any(WriteConflictError), expect.any(WriteConflictError)]);
  });

  it("has one result for a game, where the organiser's meets its last move", async () => {
    const api = await openApi();
    const event = await organise(api, { entrants: ['Ann', 'Bob'], gamesPerPairing: 8 });
    const expected = [];
    for (let number = 1; number <= 8; number += 1) {
      const [game] = await event.games();
      const deciding = event.post('results', { gameId: game.id, scores: [0.5, 0.5] });
      // Each move is sent a little later than the one before.
      for (let reads = 1; reads < number; reads += 1) await api.get('/health');
      const [quit, decided] = await Promise.all([resign(api, game), deciding]);
      expect([quit.status, decided.status].sort((one, other) => one - other)).toEqual([200, 409]);
      const played = number % 2 === 1 ? '0-1 played' : '1-0 played';
      expected.push(decided.status === 200 ? '0.5-0.5 decided' : played);
    }
    expect(await event.results(1)).toEqual(expected);
    expect((await event.read()).status).toBe('finished');
  });

  it('waits while its game type is missing, and can still be decided', async () => {
    const api = await openOwnApi();
    const event = await organise(api, {
      type: 'pig',
      entrants: ['Ann', 'Bob'],
      gamesPerPairing: 2,
    });
    await api.stop();
    const lacking = await openApi({ file: api.file, contract: { expectDocumented() {} } });
    const token = lacking.services.tokens.issue({
      kind: 'tournament',
      tournamentId: event.id,
      holder: 0,
    });
    const decided = await lacking.post(
      `${event.path}/results`,
      { board: 1, scores: [1, 0] },
      { token },
    );
    expect(bodyOf(decided)).toMatchObject({ status: 'running', you: { gameIds: [] } });
    await lacking.stop();

    await api.start();
    await event.until(({ version }) => version > decided.body.version);
    expect(await event.games()).toHaveLength(1);
  });
});

describe('a no-show', () => {
  it("forfeits by its own seat's time, which downtime is no part of", async () => {
    const { api, clock } = await openAtNoon();
    const event = await organise(api, { entrants: [...FOUR, 'Ed', 'Flo'], noShowSeconds: 100 });
    const [, late, played] = await event.games();
    await place(api, played, 0);
    await place(api, played, 1);
    clock.time += 60 * SECOND_MS;
    await place(api, late, 0);
    await api.stop();
    clock.time += DAY_MS;
    await api.start();

    clock.time += 40 * SECOND_MS;
    await event.until(({ progress }) => progress.decided > 0);
    expect(await event.results(1)).toEqual(['0-1 forfeit', null, null]);
    clock.time += 60 * SECOND_MS;
    await event.until(({ progress }) => progress.decided > 1);
    expect(await event.results(1)).toEqual(['0-1 forfeit', '1-0 forfeit', null]);
    expect(await api.read(`/v1/games/${late.id}`)).toMatchObject({
      status: 'abandoned',
      outcome: { reason: 'no-show' },
    });
  });

  it('is withdrawn if it never answered the invitation, and is never seated', async () => {
    const { api, clock } = await openAtNoon();
    const [, bob, cy] = await Promise.all(['Ann', 'Bob', 'Cy'].map((name) => api.signUp(name)));
    const entrants = [{ account: 'Ann' }, { account: 'Bob' }, { account: 'Cy' }, 'Di'];
    const event = await organise(api, { entrants, gamesPerPairing: 2, noShowSeconds: 100 });
    const [, { gameIds }] = await event.pairings(1);
    bodyOf(await event.post('join', {}, bob));
    bodyOf(await api.write({ id: gameIds[0], token: cy.token }, 'decline'));
    clock.time += 100 * SECOND_MS;
    await event.until(({ round }) => round > 1);
    expect(await event.results(1)).toEqual([
      '0-1 forfeit',
      '0-1 forfeit',
      '1-0 forfeit',
      '1-0 forfeit',
    ]);
    const { items } = await api.read(`${event.path}/entrants`);
    expect(items.map(({ status }) => status)).toEqual([
      'withdrawn',
      'entered',
      'withdrawn',
      'entered',
    ]);
    expect(await api.all(`/v1/games?player=${cy.player.id}`)).toEqual([]);
  });
});

it('starts on time, also after a restart, and lapses after 30 days without a start or a result', async () => {
  const { api, clock } = await openAtNoon();
  const startsAt = new Date(clock.time + DAY_MS).toISOString();
  const swiss = await organise(api, {
    format: 'swiss',
    rounds: 9,
    entrants: FOUR,
    startsAt,
    overTheBoard: true,
  });
  const empty = await organise(api, { startsAt });
  const order = { name: 'Some day', format: 'knockout' };
  const open = bodyOf(await api.post('/v1/tournaments', order), 201);
  clock.time += DAY_MS;
  expect(await swiss.until(({ round }) => round > 0)).toMatchObject({
    rounds: 3,
    startedAt: startsAt,
  });
  await empty.until(({ status }) => status === 'cancelled');

  clock.time += 29 * DAY_MS;
  await api.restart();
  const lapsed = await api.read(`/v1/tournaments/${open.id}?after=${open.version}&wait=60`);
  expect([lapsed.status, (await swiss.read()).status]).toEqual(['cancelled', 'running']);
  clock.time += DAY_MS;
  await swiss.until(({ status }) => status === 'cancelled');
});

it('does not lapse while a game is on the clock, however long that takes', async () => {
  const { api, clock } = await openAtNoon();
  const slow = await organise(api, { entrants: ['Ann', 'Bob'], clock: { moveSeconds: 1_728_000 } });
  const stuck = await organise(api, { entrants: ['Ann', 'Bob'] });
  const [game] = await slow.games();
  for (const one of [game, ...(await stuck.games())])
    for (const cell of [0, 1]) await place(api, one, cell);
  clock.time += 19 * DAY_MS;
  await place(api, game, 2);
  clock.time += 19 * DAY_MS;
  await stuck.until(({ status }) => status === 'cancelled');
  expect((await slow.read()).status).toBe('running');
  bodyOf(await resign(api, game));
  expect(await slow.read()).toMatchObject({ status: 'finished', winners: [{ name: 'Bob' }] });
});

it("creates no more games a minute than its organiser's address may send requests", async () => {
  const { api, clock } = await openAtNoon({ rateLimitPerMinute: 30, trustedProxies: ['loopback'] });
  const entrants = Array.from({ length: 60 }, (_, index) => `Guest ${index}`);
  const from = (address) =>
    organise(api, { entrants }, { headers: { 'x-forwarded-for': address } });
  const events = [await from('192.0.2.1'), await from('192.0.2.1'), await from('192.0.2.2')];
  const counts = await Promise.all(events.map(async (event) => (await event.games()).length));
  expect(counts).toEqual([30, 0, 30]);
  clock.time += 60 * SECOND_MS;
  // The entries, the start and the round come before its games.
  await events[1].until(({ version }) => version === 33);
  expect(await events[1].games()).toHaveLength(30);
});

it('goes on without a deleted account and an erased user, and keeps neither name', async () => {
  const api = await openApi();
  const site = await backEnd(api, 'Site');
  const zelda = await api.signUp('Zelda');
  const entrants = [user('u-77', 'Yorick'), { account: 'Zelda' }, 'Cy', 'Di'];
  const event = await organise(api, { entrants }, site);
  bodyOf(await event.post('join', {}, zelda));
  for (const board of [1, 2]) bodyOf(await event.post('results', { board, scores: [1, 0] }));
  expect((await site.erase('u-77')).status).toBe(204);
  expect((await api.send('DELETE', '/v1/me', zelda)).status).toBe(204);

  for (let games = await event.games(); games.length > 0; games = await event.games())
    bodyOf(await event.post('results', { gameId: games[0].id, scores: [0.5, 0.5] }));
  const standings = await event.standings();
  expect((await event.read()).status).toBe('finished');
  // Each has the one win from round 1, and Zelda another from Yorick, who went first.
  const rows = standings.map(({ entrant, status, points }) => [entrant, status, points]);
  expect(rows.sort(([one], [other]) => one - other)).toEqual([
    [1, 'withdrawn', 1],
    [2, 'withdrawn', 2],
    [3, 'entered', 1.5],
    [4, 'entered', 1.5],
  ]);
  expect(JSON.stringify([standings, await event.pairings(1)])).not.toMatch(/Yorick|Zelda/);
  await api.stop();
  expect(await storedRows(api.file)).not.toMatch(/Yorick|Zelda|u-77/);
});

describe('a tournament of bots', () => {
  it("plays 16 games at once, and waits for room in its organiser's share", async () => {
    const { api, clock } = await openAtNoon({
      rateLimitPerMinute: 6_000,
      trustedProxies: ['loopback'],
      maxWaitMs: NEVER,
      botDelayMs: NEVER,
    });
    const from = (address) => ({ headers: { 'x-forwarded-for': address } });
    const game = { type: 'tic-tac-toe', players: ['John', { bot: 'easy' }] };
    const create = (address) => api.post('/v1/games', game, from(address));
    const own = await Promise.all(Array.from({ length: 498 }, () => create('192.0.2.1')));
    const order = { entrants: bots(2), gamesPerPairing: 100 };
    const [cramped, roomy] = [
      await organise(api, order, from('192.0.2.1')),
      await organise(api, order, from('192.0.2.2')),
    ];
    const begun = async (event) => (await event.pairings(1))[0].gameIds.length;
    expect([await begun(cramped), await begun(roomy)]).toEqual([2, 16]);
    expectProblem(await create('192.0.2.1'), 429, 'rate-limited');
    bodyOf(await create('192.0.2.2'), 201);

    const { version } = await cramped.read();
    bodyOf(await api.write(own[0].body, 'quit'));
    clock.time += SECOND_MS;
    await cramped.until((seen) => seen.version > version);
    expect(await begun(cramped)).toBe(3);

    bodyOf(await roomy.post('cancel'));
    const games = await api.all(`/v1/games?tournamentId=${roomy.id}`);
    expect(games.map(({ status }) => status)).toEqual(Array(16).fill('abandoned'));
    await api.stop();
    expect(await storedRows(api.file)).not.toContain('192.0.2.');
  });

  it('comes to an end at a card table that has no limit of its own', async () => {
    const api = await openApi();
    const event = await organise(api, { type: 'blackjack', entrants: bots(2) });
    const { options } = await event.until(({ status }) => status === 'finished');
    expect(options.hands).toBe(50);
  });
});
