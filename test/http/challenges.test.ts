import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { OPEN, openSite, RATED, user } from '../support/users.js';

const ME = { me: true };
const BEA = { account: 'Bea' };

async function openClub(options) {
  const api = await openApi(options);
  const [ann, bea, cy] = [await api.signUp('Ann'), await api.signUp('Bea'), await api.signUp('Cy')];
  return {
    api,
    ann,
    bea,
    cy,
    challenge: (body) => api.create({ players: [ME, BEA], ...body }, ann),
    by: ({ token }, game, route, body, more) => api.write(game, route, body, { token, ...more }),
    toldTo: async (account) =>
      (await api.all('/v1/me/events', account)).map(({ type, seats }) => `${type} ${seats.join()}`),
    waitingFor: async (account) =>
      (await api.all('/v1/me/games?status=waiting', account)).map(({ id }) => id),
  };
}

const answersIn = async (api, { id }) =>
  (await api.all(`/v1/games/${id}/chat`)).map(({ seat, rematch }) => [seat, rematch]);

describe('a challenge', () => {
  it('keeps a seat for its account alone, also after a restart', async () => {
    const { api, bea, cy, challenge, by, toldTo, waitingFor } = await openClub();
    const game = await challenge({ type: 'chess', players: [{ account: 'bEA' }, ME] });
    const reserved = { seat: 0, kind: 'reserved', id: bea.player.id, name: 'Bea' };
    expect(game.players[0]).toEqual(reserved);
    await api.restart();
    expect(await waitingFor(bea)).toEqual([game.id]);

    for (const route of ['join', 'decline'])
      expectProblem(await by(cy, game, route), 409, 'no-open-seat');
    expectProblem(await by({}, game, 'join', { name: 'Bea', seat: 0 }), 409, 'no-open-seat');
    expect(bodyOf(await by(bea, game, 'join'))).toMatchObject({
      status: 'active',
      you: { seat: 0 },
    });
    expect(await toldTo(bea)).toEqual(['challenge.received 0', 'game.started 0', 'game.turn 0']);
    expect((await api.read(`/v1/games/${game.id}?version=0`)).players[0]).toEqual(reserved);
    expectProblem(await by(bea, game, 'decline'), 409, 'no-open-seat');
  });

  it('shares a table with open seats, which a join may name', async () => {
    const { bea, challenge, by } = await openClub();
    const game = await challenge({ players: [ME, BEA, OPEN, OPEN, OPEN] });
    const seatOf = async (...call) => bodyOf(await by(...call)).you.seat;
    expect(await seatOf({}, game, 'join', { name: 'Tom' })).toBe(2);
    expect(await seatOf({}, game, 'join', { name: 'Sam', seat: 4 })).toBe(4);
    expectProblem(await by({}, game, 'join', { name: 'Max', seat: 4 }), 409, 'no-open-seat');
    expectInvalid(await by({}, game, 'join', { name: 'Max', seat: 5 }), 'seat');
    expectProblem(await by(bea, game, 'join', { seat: 3 }), 409, 'no-open-seat');
    expect(await seatOf(bea, game, 'join')).toBe(1);
    expect(bodyOf(await by(bea, game, 'quit')).players[1].kind).toBe('reserved');
  });

  it('is declined once, and everybody else is told', async () => {
    const { api, ann, bea, cy, challenge, by, toldTo } = await openClub();
    const game = await challenge({ players: [ME, BEA, { account: 'Cy' }] });
    const declined = bodyOf(await by(bea, game, 'decline', {}, { key: 'no' }));
    expect(declined).toMatchObject({ status: 'abandoned', outcome: { reason: 'declined' } });
    expect(bodyOf(await by(bea, game, 'decline', {}, { key: 'no' }))).toEqual(declined);
    expectProblem(await by(bea, game, 'join'), 409, 'game-over');
    expect(await toldTo(ann)).toEqual(['challenge.declined 0', 'game.ended 0']);
    expect(await toldTo(bea)).toEqual(['challenge.received 1']);
    expect(await toldTo(cy)).toEqual(['challenge.received 2', 'challenge.cancelled 2']);
    expect(await api.read(`/v1/games/${game.id}/export`)).toContain('Bea declines the challenge');
  });

  it('is cancelled by its host, and after a day', async () => {
    let now = Date.now();
    const { api, ann, bea, challenge, by, toldTo } = await openClub({ now: () => now });
    await by(ann, await challenge(), 'quit');
    const game = await challenge();
    now += 24 * 3_600_000;
    await api.restart();
    expect((await api.until(game, ({ outcome }) => outcome)).outcome.reason).toBe('expired');
    const once = ['challenge.received 1', 'challenge.cancelled 1'];
    expect(await toldTo(bea)).toEqual([...once, ...once]);
  });

  it('names another account that exists, once, and ends with its deletion', async () => {
    const { api, ann, bea, challenge } = await openClub();
    const attempt = (players, more) => api.post('/v1/games', { players, ...more }, ann);
    expectInvalid(await attempt([ME, { account: 'Nobody' }]), 'players.1.account');
    expectInvalid(await attempt(['John', { account: 'ann' }]), 'players.1.account');
    expectInvalid(await attempt([BEA, BEA]), 'players.1');
    expectInvalid(await attempt([user('7'), BEA], RATED), 'players.1');

    const game = await challenge();
    await api.send('DELETE', '/v1/me', bea);
    const ended = await api.read(`/v1/games/${game.id}`);
    expect(ended.outcome.reason).toBe('declined');
    expect(ended.players[1].name).toMatch(/^Deleted player/);
    expectInvalid(await attempt([ME, BEA]), 'players.1.account');
  });

  it("takes a wallet's chips only when its owner joins", async () => {
    const { api, ann, bea, challenge, by } = await openClub();
    const table = { type: 'texas-holdem', options: { buyIn: 1_000 }, wallet: true };
    const chips = () =>
      Promise.all([ann, bea].map(async (account) => (await api.read('/v1/me', account)).chips));
    const [first, second] = [await challenge(table), await challenge(table)];
    expect(await chips()).toEqual([8_000, 10_000]);
    await by(bea, first, 'decline');
    await by(bea, second, 'join');
    expect(await chips()).toEqual([9_000, 9_000]);
    expectProblem(await by(bea, second, 'call-off'), 422, 'illegal-move', {
      reason: 'already-dealt',
    });
  });

  it.each(['an account', 'a guest'])('cannot be a flood from %s', async (who) => {
    const { api, ann, bea, by } = await openClub({ rateLimitPerMinute: 6_000 });
    const send = (account = 'Bea') =>
      api.post('/v1/games', { players: ['John', { account }] }, who === 'a guest' ? {} : ann);
    const answers = await Promise.all(Array.from({ length: 11 }, () => send()));
    const open = answers.filter(({ status }) => status === 201).map(({ body }) => body);
    expect(open).toHaveLength(10);
    expectProblem(await send(), 409, 'limit-reached');
    bodyOf(await send('Cy'), 201);

    await by(bea, open[0], 'join');
    for (let sent = 10; sent < 30; sent += 1) await api.write(bodyOf(await send(), 201), 'quit');
    expectProblem(await send(), 429, 'rate-limited');
  });
});

describe('a rematch', () => {
  async function finishedBetweenAccounts() {
    const club = await openClub();
    const game = await club.challenge({ type: 'chess', hints: false, visibility: 'unlisted' });
    await club.by(club.bea, game, 'join');
    await club.by(club.bea, game, 'quit');
    return {
      ...club,
      game,
      offer: async () => bodyOf(await club.by(club.ann, game, 'rematch'), 201),
    };
  }

  it.each([
    ['rematch', 'accepted', { status: 'active' }],
    ['decline', 'declined', { outcome: { reason: 'declined' } }],
  ])("takes a guest's %s on the finished game, and says so there", async (route, said, state) => {
    const api = await openApi();
    const { john, tom } = await api.playApart();
    await api.write(tom, 'quit');
    const { id } = bodyOf(await api.write(john, 'rematch'), 201);
    expectProblem(await api.write(john, 'decline'), 409, 'no-open-seat');
    expect(bodyOf(await api.write(tom, route))).toMatchObject({ id, ...state });
    expect((await api.write(tom, 'rematch')).status).toBe(said === 'accepted' ? 200 : 409);
    expect(await answersIn(api, john)).toEqual([
      [0, 'offered'],
      [1, said],
    ]);
  });

  it.each([
    ['join', 'accepted'],
    ['decline', 'declined'],
  ])("is among its account's games, where %s answers it", async (route, said) => {
    const { api, bea, cy, game, offer, by, toldTo, waitingFor } = await finishedBetweenAccounts();
    const rematch = await offer();
    expect(rematch).toMatchObject({ hints: false, rematchOf: game.id });
    const seen = await api.read(`/v1/games/${rematch.id}`);
    expect(seen.players[0]).toEqual({ seat: 0, kind: 'open', reserved: true });
    expect(seen.rematchOf).toBeUndefined();
    expect(await waitingFor(bea)).toEqual([rematch.id]);
    expect((await toldTo(bea)).at(-1)).toBe('challenge.received 0');

    expectProblem(await by(cy, rematch, route), 409, 'no-open-seat');
    bodyOf(await by(bea, rematch, route));
    expect(await waitingFor(bea)).toEqual([]);
    expect((await answersIn(api, game)).at(-1)).toEqual([1, said]);
  });

  it('is refused with a deleted account', async () => {
    const { api, ann, bea, game, by } = await finishedBetweenAccounts();
    await api.send('DELETE', '/v1/me', bea);
    expectProblem(await by(ann, game, 'rematch'), 422, 'illegal-move', {
      reason: 'player-deleted',
    });
  });

  it('ends when the account that it waits for is deleted', async () => {
    const { api, bea, offer } = await finishedBetweenAccounts();
    const { id } = await offer();
    await api.send('DELETE', '/v1/me', bea);
    expect((await api.read(`/v1/games/${id}`)).outcome.reason).toBe('declined');
  });

  it('tells a back end which user it waits for, and ends when they are erased', async () => {
    const { api, site } = await openSite();
    const game = await site.create({ players: [user('7'), OPEN] });
    const tom = await api.join(game, 'Tom');
    await api.write(tom, 'quit');
    const { id } = bodyOf(await api.write(tom, 'rematch'), 201);
    expect((await api.all('/v1/me/events', site)).at(-1)).toMatchObject({
      type: 'challenge.received',
      gameId: id,
      externalIds: ['7'],
    });
    await site.erase('7');
    expect((await api.read(`/v1/games/${id}`)).outcome.reason).toBe('declined');
  });
});
