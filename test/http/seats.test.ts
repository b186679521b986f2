import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { call } from '../support/over-http.js';
import { startTestServer } from '../support/server.js';

const OPEN = { open: true };

const names = (game) => game.players.map(({ name, kind }) => name ?? kind);

describe('joining', () => {
  it('starts a waiting game, with a token for each holder', async () => {
    const api = await openApi();
    const host = await api.create({ players: ['John', OPEN, 'Ann'] });
    expect(host).toMatchObject({ status: 'waiting', toAct: [], you: { seats: [0, 2], legal: [] } });
    expect(host.players[1]).toEqual({ seat: 1, kind: 'open' });
    expect(await api.all('/v1/games?status=waiting')).toMatchObject([{ id: host.id }]);
    expectProblem(await api.write(host, 'rolls'), 409, 'game-not-started');

    await api.restart();
    const tom = await api.join(host, 'Tom');
    expect(tom).toMatchObject({
      status: 'active',
      version: 1,
      toAct: [0, 1, 2],
      you: { seats: [1] },
    });
    expect(await api.all('/v1/games?status=waiting')).toEqual([]);

    await api.restart();
    expect((await api.roll(host)).toAct).toEqual([1]);
    expectProblem(await api.write(host, 'rolls'), 409, 'not-your-turn');
    expect((await api.roll(tom)).state.round).toBe(1);
    expect(await api.all('/v1/games?player=tom')).toMatchObject([{ id: host.id }]);
  });

  it('gives one seat to one of ten who ask at once', async () => {
    const server = await startTestServer();
    const { id } = (await call(server, 'POST', '/v1/games', { body: { players: ['John', OPEN] } }))
      .body;
    const answers = await Promise.all(
      Array.from({ length: 10 }, (_, index) =>
        call(server, 'POST', `/v1/games/${id}/join`, { body: { name: `Tom ${index}` } }),
      ),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(answers.filter(({ body }) => body.code === 'no-open-seat')).toHaveLength(9);
  });

  it('records one round of ten rolls at once with one expectedVersion', async () => {
    const server = await startTestServer();
    const { id, token } = (
      await call(server, 'POST', '/v1/games', { body: { players: ['John', 'Tom'] } })
    ).body;
    await Promise.all(
      Array.from({ length: 10 }, () =>
        call(server, 'POST', `/v1/games/${id}/rolls`, { token, body: { expectedVersion: 0 } }),
      ),
    );
    expect((await call(server, 'GET', `/v1/games/${id}/rounds`)).body.items).toHaveLength(1);
  });

  it('is refused with the cause, and changes nothing', async () => {
    const api = await openApi();
    const join = (game, body) => api.post(`/v1/games/${game.id}/join`, body);
    const waiting = await api.create({ players: ['John', OPEN] });
    expectInvalid(await join(waiting, { name: 'JOHN' }), 'name');
    expectInvalid(await join(waiting, {}), 'name');
    expectProblem(await join(waiting, { name: 'Tom', externalId: '7' }), 401, 'unauthenticated');
    expectProblem(await join(waiting, { name: 'Tom', expectedVersion: 3 }), 409, 'stale-version');
    expect((await api.read(`/v1/games/${waiting.id}`)).version).toBe(0);
    expectProblem(await join(await api.create(), { name: 'Ann' }), 409, 'no-open-seat');
    expectProblem(await join(await api.playOut(), { name: 'Ann' }), 409, 'game-over');
  });

  it('gives the same seat and token to a retry', async () => {
    const api = await openApi();
    const { id } = await api.create({ players: ['John', OPEN, OPEN] });
    const key = randomUUID();
    const join = async () =>
      bodyOf(await api.post(`/v1/games/${id}/join`, { name: 'Tom' }, { key }));
    const first = await join();
    await api.join({ id }, 'Ann');
    await api.restart();
    expect(await join()).toEqual(first);
  });
});

describe('quitting', () => {
  it("reopens a joiner's seat, whose token is then good for nothing", async () => {
    const api = await openApi();
    const host = await api.create({ players: ['John', OPEN, OPEN] });
    const tom = await api.join(host, 'Tom');
    expect(bodyOf(await api.write(tom, 'quit?seat=1'))).toMatchObject({
      status: 'waiting',
      you: null,
    });
    await api.join(host, 'Ann');
    await api.join(host, 'Bea');

    await api.restart();
    expectProblem(await api.write(tom, 'rolls'), 403, 'forbidden');
    const at = async (version) => names(await api.read(`/v1/games/${host.id}?version=${version}`));
    expect(await Promise.all([0, 1, 2, 3, 4].map(at))).toEqual([
      ['John', 'open', 'open'],
      ['John', 'Tom', 'open'],
      ['John', 'open', 'open'],
      ['John', 'Ann', 'open'],
      ['John', 'Ann', 'Bea'],
    ]);
    expect(await api.read(`/v1/games/${host.id}/export?format=csv`)).toMatch(
      /1,join,1,Tom.*2,quit,1,Tom.*3,join,1,Ann/s,
    );
    expect(await api.all('/v1/games?player=Tom')).toEqual([]);
  });

  it.each([[['John', OPEN]], [[OPEN, OPEN]]])(
    'by the host abandons the waiting game %j',
    async (players) => {
      const api = await openApi();
      expect(bodyOf(await api.write(await api.create({ players }), 'quit')).status).toBe(
        'abandoned',
      );
    },
  );

  it("resigns all the caller's seats where another holds one", async () => {
    const api = await openApi();
    const host = await api.create({ players: ['John', 'Ann', OPEN] });
    await api.join(host, 'Tom');
    expect(bodyOf(await api.write(host, 'quit'))).toMatchObject({
      status: 'finished',
      outcome: { winners: [2], places: [2, 2, 1], reason: 'resigned' },
    });
  });

  it('happens by itself a day after the last join, and first thing after a start', async () => {
    let time = Date.parse('2026-03-01T12:00Z');
    const api = await openApi({ now: () => time, firstCleanUpAfterMs: 3_600_000 });
    const idle = await api.create({ players: ['John', OPEN], visibility: 'unlisted' });
    const [lively, running] = [
      await api.create({ players: ['John', OPEN, OPEN] }),
      await api.create(),
    ];
    time += 60_000;
    await api.join(lively, 'Tom');

    time = Date.parse('2026-03-02T12:00Z');
    await api.restart();
    await api.restart();
    const [first, ...others] = await Promise.all(
      [idle, lively, running].map(({ id }) => api.read(`/v1/games/${id}`)),
    );
    expect(first).toMatchObject({
      status: 'abandoned',
      version: 1,
      outcome: { result: 'none', reason: 'expired' },
    });
    expect(others.map(({ status }) => status)).toEqual(['waiting', 'active']);
  });
});

describe('matchmaking', () => {
  const match = (api, body, request) =>
    api.post('/v1/matchmaking', { type: 'dice', ...body }, request);

  it('takes the oldest fitting seat that it opened, else opens a game', async () => {
    const api = await openApi();
    await api.create({ players: ['Host', OPEN] });
    const john = bodyOf(await match(api, { name: 'John' }), 201);
    const johnAgain = bodyOf(await match(api, { name: 'john' }), 201);
    for (const terms of [
      { options: { target: 30 } },
      { clock: { moveSeconds: 60 } },
      { seats: 3 },
    ]) {
      expect((await match(api, { name: 'Ann', ...terms })).status).toBe(201);
    }

    await api.restart();
    const tom = bodyOf(await match(api, { name: 'Tom', options: { dice: 'server', target: 20 } }));
    expect(tom).toMatchObject({ id: john.id, status: 'active', you: { seats: [1] } });
    expect((await api.roll(tom)).toAct).toEqual([0]);

    await api.write(johnAgain, 'quit');
    expect((await match(api, { name: 'Bea' })).status).toBe(201);
  });

  it('pairs up all who ask at once', async () => {
    const api = await openApi();
    await Promise.all(
      Array.from({ length: 20 }, (_, index) => match(api, { name: `Guest ${index}` })),
    );
    expect((await api.all('/v1/games')).map(({ status }) => status)).toEqual(
      Array.from({ length: 10 }, () => 'active'),
    );
  });

  it('seats a retry once', async () => {
    const api = await openApi();
    const key = randomUUID();
    const first = bodyOf(await match(api, { name: 'John' }, { key }), 201);
    await match(api, { name: 'Tom' });
    const ann = bodyOf(await match(api, { name: 'Ann' }), 201);
    expect(bodyOf(await match(api, { name: 'John' }, { key }), 201)).toEqual(first);
    expect((await api.read(`/v1/games/${ann.id}`)).status).toBe('waiting');
  });
});

describe('a rematch', () => {
  async function finishedApart(api, body) {
    const seats = await api.playApart(body);
    await api.write(seats.tom, 'quit');
    return seats;
  }

  it('keeps the terms, rotates the seats, and waits for the other holder alone', async () => {
    const api = await openApi();
    const terms = {
      options: { target: 30, dice: 'server' },
      visibility: 'unlisted',
      clock: { moveSeconds: 600 },
    };
    const { john, tom } = await finishedApart(api, terms);
    const offered = bodyOf(await api.write(john, 'rematch'), 201);
    expect(offered).toMatchObject({
      ...terms,
      status: 'waiting',
      players: [{ kind: 'open', reserved: true }, { name: 'John' }],
    });
    expect(offered.fairness.commitment).not.toBe(john.fairness.commitment);

    await api.restart();
    expect((await api.read(`/v1/games/${john.id}`)).rematchId).toBe(offered.id);
    expect(await api.all(`/v1/games/${john.id}/chat`)).toMatchObject([
      { number: 1, seat: 0, rematchId: offered.id },
    ]);
    expectProblem(
      await api.post(`/v1/games/${offered.id}/join`, { name: 'Tom' }),
      409,
      'no-open-seat',
    );

    const accepted = bodyOf(await api.write(tom, 'rematch'));
    expect(accepted).toMatchObject({ id: offered.id, status: 'active', you: { seats: [0] } });
    expect((await api.roll(accepted)).toAct).toEqual([1]);
    expectProblem(await api.write({ id: offered.id, token: tom.token }, 'rolls'), 403, 'forbidden');
    expect(bodyOf(await api.write(john, 'rematch'))).toMatchObject({
      token: offered.token,
      you: { seats: [1] },
    });
  });

  it('is one game when both ask at once', async () => {
    const api = await openApi();
    const { john, tom } = await finishedApart(api);
    const answers = await Promise.all([john, tom].map((seat) => api.write(seat, 'rematch')));
    expect(answers.map(({ status }) => status)).toEqual([201, 200]);
    expect(await api.all('/v1/games?status=active')).toMatchObject([{ id: answers[0].body.id }]);
  });

  it("seats all of a holder's guests under one token", async () => {
    const api = await openApi();
    const host = await api.create({ players: ['John', OPEN, 'Ann'] });
    const tom = await api.join(host, 'Tom');
    await api.write(host, 'quit');
    await api.write(tom, 'rematch');
    const accepted = bodyOf(await api.write(host, 'rematch'));
    expect(names(accepted)).toEqual(['Tom', 'Ann', 'John']);
    await api.restart();
    expect((await api.roll(accepted)).toAct).toEqual([0]);
  });

  it("gives none of a back end's users another's seat", async () => {
    const api = await openApi();
    const site = await api.signUp('Site');
    const ann = await api.create({ players: [{ name: 'Ann', externalId: 'a' }, OPEN] }, site);
    const bea = bodyOf(
      await api.post(`/v1/games/${ann.id}/join`, { name: 'Bea', externalId: 'b' }, site),
    );
    await api.write(bea, 'quit');
    const offered = bodyOf(await api.write({ id: ann.id, token: site.token }, 'rematch'), 201);
    expect(offered).toMatchObject({ status: 'active', you: { seats: [0, 1] } });
    expect(bodyOf(await api.write(bea, 'rematch')).token).toBeUndefined();
    expectProblem(await api.write(offered, 'rolls'), 403, 'forbidden');
  });

  it('is refused before the end, for a game that never began, and once called off', async () => {
    const api = await openApi();
    expectProblem(await api.write(await api.create(), 'rematch'), 409, 'game-not-over');
    const neverBegun = await api.create({ players: ['John', OPEN] });
    await api.write(neverBegun, 'quit');
    expectProblem(await api.write(neverBegun, 'rematch'), 409, 'game-not-started');
    const { john, tom } = await finishedApart(api);
    await api.write(bodyOf(await api.write(john, 'rematch'), 201), 'quit');
    expectProblem(await api.write(tom, 'rematch'), 409, 'game-over');
  });
});
