import { randomUUID } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { follow } from '../support/streams.js';
import { tournamentsOf } from '../support/tournament-api.js';
import { OPEN, RATED, storedRows } from '../support/users.js';
import { expectSoundLedger } from '../support/wallets.js';

const ME = { me: true };

async function openClub(options) {
  const api = await openApi(options);
  const faults = [];
  api.services.monitor.on('fault', (error) => faults.push(error));
  onTestFinished(() => expect(faults).toEqual([]));
  const { token } = await api.signUpAdmin();
  const remove = (path) => api.send('DELETE', `/v1/admin/${path}`, { token });
  const admin = {
    token,
    remove,
    removeGame: async ({ id }) => bodyOf(await remove(`games/${id}`), 204),
    abandon: ({ id }, key) => api.post(`/v1/admin/games/${id}/abandon`, {}, { token, key }),
    actions: async () =>
      (await api.all('/v1/admin/log', { token })).map(({ action }) => action).toReversed(),
  };
  return { api, admin };
}

const listen = async (api) => ({ url: await api.app.listen({ host: '127.0.0.1', port: 0 }) });
const namesOn = async (api, path) => (await api.all(path)).map(({ name }) => name).sort();
const gameCount = async (api) =>
  (await api.services.countGames()).reduce((sum, { count }) => sum + count, 0);

describe('abandoning a game', () => {
  it('gives the bets back, pays each wallet once, and is logged', async () => {
    const { api, admin } = await openClub();
    const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
    const open = async (type, players) => ({
      ...(await api.create({ type, players, wallet: true }, ann)),
      token: ann.token,
    });
    const poker = await open('texas-holdem', [ME, OPEN]);
    await api.join(poker, undefined, bea.token);
    const cards = await open('three-card-poker', [ME]);
    await api.move(cards, { type: 'bet', ante: 50 });
    const waiting = await open('texas-holdem', [ME, OPEN]);

    const ended = { status: 'abandoned', outcome: { result: 'none', reason: 'moderated' } };
    const first = bodyOf(await admin.abandon(poker, 'once'));
    expect(first).toMatchObject(ended);
    expect(bodyOf(await admin.abandon(poker, 'once'))).toEqual(first);
    expectProblem(await admin.abandon(poker), 409, 'game-over');
    expect(bodyOf(await admin.abandon(waiting))).toMatchObject(ended);
    expect((await api.all(`/v1/games/${poker.id}/history`)).at(-1).lines.at(-1)).toBe(
      'An admin ends the game',
    );
    await admin.removeGame(cards);
    await admin.removeGame(poker);

    for (const account of [ann, bea]) {
      expect(await api.read('/v1/me', account)).toMatchObject({ chips: 10_000, chipsAtTables: 0 });
      expectSoundLedger(await api.all('/v1/me/ledger', account), 10_000);
    }
    expect(await api.all('/v1/me/ledger', ann)).toHaveLength(7);
    expect(await admin.actions()).toEqual([
      'grant-admin',
      ...Array(3).fill('abandon-game'),
      ...Array(2).fill('remove-game'),
    ]);
  });
});

describe('removing a game', () => {
  it('ends its streams, polls, clock and bot, and refuses all that comes later', async () => {
    const { api, admin } = await openClub({ botDelayMs: 20 });
    const server = await listen(api);
    const client = new ParlourClient(server);
    const order = {
      type: 'chess',
      players: ['Spam', { bot: 'easy' }],
      clock: { moveSeconds: 600 },
    };
    const key = randomUUID();
    const game = await api.create(order, { key });
    const move = () =>
      api.write(game, 'moves', { move: { type: 'move', notation: 'e4' } }, { key: 'move' });
    const say = () => api.write(game, 'chat', { text: 'Visit spam' }, { key: 'say' });
    bodyOf(await say(), 201);
    const stream = await follow(server, game);
    const polls = [`?after=100&wait=60`, '/chat?after=1&wait=60'].map((rest) =>
      api.get(`/v1/games/${game.id}${rest}`),
    );
    await expect.poll(() => api.services.feed.size).toBe(3);
    bodyOf(await move());

    const answers = await Promise.all([1, 2, 3].map(() => admin.remove(`games/${game.id}`)));
    expect(answers.map(({ status }) => status).sort((one, other) => one - other)).toEqual([
      204, 404, 404,
    ]);
    for await (const block of stream.blocks) expect(block).toBeDefined();
    expectProblem(await polls[1], 404, 'not-found');
    // A poll of the game may be answered by its end.
    expect([200, 404]).toContain((await polls[0]).status);
    expect(api.services.feed.size).toBe(0);
    await expect(client.follow(game).next()).rejects.toMatchObject({ code: 'not-found' });

    const reads = ['', '/history', '/chat', '/export', '/review', '/events'].map((rest) =>
      api.get(`/v1/games/${game.id}${rest}`),
    );
    const retries = [move(), say(), api.post('/v1/games', order, { key })];
    for (const answer of await Promise.all([...reads, ...retries, admin.abandon(game)]))
      expectProblem(answer, 404, 'not-found');
    expect(await gameCount(api)).toBe(0);
    expect(await storedRows(api.file)).not.toMatch(/spam/i);
  });

  it("keeps ratings and an account's events, and withdraws a rematch that waits", async () => {
    const { api, admin } = await openClub();
    const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
    async function offered() {
      const game = await api.create({ ...RATED, players: [ME, OPEN] }, ann);
      await api.write(await api.join(game, undefined, bea.token), 'quit');
      return { game, rematch: bodyOf(await api.write(game, 'rematch', {}, ann), 201) };
    }
    const [one, other] = [await offered(), await offered()];
    const stats = () => api.read(`/v1/players/${ann.player.id}/stats`);
    const { ratings } = await stats();
    const events = await api.all('/v1/me/events', bea);

    await admin.removeGame(one.game);
    expect((await api.read(`/v1/games/${one.rematch.id}`)).outcome.reason).toBe('moderated');
    expectProblem(await api.write(one.rematch, 'decline', {}, bea), 409, 'game-over');
    await admin.removeGame(other.rematch);
    expectProblem(await api.write(other.game, 'rematch', {}, bea), 409, 'game-over');

    expect(await stats()).toMatchObject({ played: 1, won: 1, ratings });
    const later = await api.all('/v1/me/events', bea);
    expect(later.slice(0, events.length)).toEqual(events);
    expect(later.at(-1)).toMatchObject({ type: 'challenge.cancelled', gameId: other.rematch.id });
  });

  it('answers a review that is under way', async () => {
    const { api, admin } = await openClub({ thinkMs: 200 });
    const game = await api.create({ type: 'connect-four' });
    for (const column of [0, 1, 0, 1, 0, 1, 0]) await api.move(game, { type: 'drop', column });
    const review = api.get(`/v1/games/${game.id}/review`);
    await api.read(`/v1/games/${game.id}/history`);
    await admin.removeGame(game);
    expect([200, 404]).toContain((await review).status);
    expectProblem(await api.get(`/v1/games/${game.id}/review`), 404, 'not-found');
  });
});

describe("removing a player's games", () => {
  it('goes on past one request, and leaves what is not theirs', async () => {
    const { api, admin } = await openClub();
    const client = new ParlourClient({ ...(await listen(api)), token: admin.token });
    const win = (players) => api.playOut({ players, options: { target: 2 } });
    await win(['John', 'Tom']);
    const [spam] = (await win(['Spam', 'Tom'])).players;
    // Every second one is left running.
    for (let made = 0; made < 510; made += 30)
      await Promise.all(
        Array.from({ length: 30 }, (_, index) =>
          index % 2 ? win(['Spam', `Shill ${index}`]) : api.create({ players: ['Spam', 'Tom'] }),
        ),
      );

    const progress = [];
    expect(await client.admin.removeGamesOf(spam.id, (count) => progress.push(count))).toBe(511);
    expect(progress).toEqual([500, 511]);
    expect(await namesOn(api, '/v1/players')).toEqual(['Admin', 'John', 'Tom']);
    expect(await namesOn(api, '/v1/leaderboards/dice')).toEqual(['John', 'Tom']);
    expect(await gameCount(api)).toBe(1);
    expect(await storedRows(api.file)).not.toMatch(/spam|shill/i);
    expect(await admin.actions()).toEqual(['grant-admin', 'remove-games', 'remove-games']);
    expectProblem(await admin.remove(`players/${spam.id}/games`), 404, 'not-found');
  });

  it('takes those that an account made for others, and refuses a bot', async () => {
    const { api, admin } = await openClub();
    const site = await api.signUp('Site');
    const { players } = await api.create(
      { type: 'chess', players: ['Spam', { bot: 'easy' }] },
      site,
    );
    expectInvalid(await admin.remove(`players/${players[1].id}/games`), 'id');
    const answer = bodyOf(await admin.remove(`players/${site.player.id}/games`));
    expect(answer).toEqual({ removed: 1, more: false });
    expect(await api.all('/v1/me/games', site)).toEqual([]);
  });
});

describe('a tournament', () => {
  it('goes on past abandoned and removed games, and keeps their results', async () => {
    const { api, admin } = await openClub();
    const tournaments = tournamentsOf(api);
    const cup = await tournaments.started({
      type: 'chess',
      entrants: ['Ann', 'Spam'],
      gamesPerPairing: 4,
    });
    const played = await tournaments.nextGame(cup);
    const { players } = bodyOf(await api.write(played, 'quit', { seat: 1 }));
    const [winner, loser] = players;
    await admin.removeGame(played);
    bodyOf(await admin.abandon(await tournaments.nextGame(cup)));
    await tournaments.nextGame(cup);
    let answer;
    do answer = bodyOf(await admin.remove(`players/${loser.id}/games`));
    while (answer.more || (await tournaments.read(cup)).status === 'running');

    const [{ games }] = await tournaments.pairings(cup, 1);
    expect(games.map(({ how }) => how)).toEqual(['played', 'played', 'forfeit', 'forfeit']);
    expect(await tournaments.points(cup)).toEqual({ [winner.name]: 3, [loser.name]: 0 });
    expect(await tournaments.read(cup, '/export?format=pgn')).toBe('');
    expect(await tournaments.read(cup, '/export?format=csv')).toContain(winner.name);
  });

  it('is removed with its games, its guests and its watchers', async () => {
    const { api, admin } = await openClub();
    const tournaments = tournamentsOf(api);
    const ann = await api.signUp('Ann');
    const entrants = ['Spam 1', 'Spam 2', 'Spam 3', 'Spam 4'];
    const cup = await tournaments.started({ name: 'Spam cup', entrants }, ann);
    const empty = await tournaments.create({ name: 'Spam league' });
    await tournaments.playGame(await tournaments.nextGame(cup));
    const poll = api.get(`/v1/tournaments/${cup.id}?after=1000&wait=60`);
    await expect.poll(() => api.services.feed.size).toBe(1);

    for (const [{ id }, removed] of [
      [cup, 2],
      [empty, 0],
    ]) {
      expect(bodyOf(await admin.remove(`tournaments/${id}`))).toEqual({ removed, more: false });
      expectProblem(await api.get(`/v1/tournaments/${id}/standings`), 404, 'not-found');
      expectProblem(await admin.remove(`tournaments/${id}`), 404, 'not-found');
    }
    expectProblem(await poll, 404, 'not-found');
    expect(await api.all('/v1/tournaments?mine=true', ann)).toEqual([]);
    expect(await gameCount(api)).toBe(0);
    expect(await storedRows(api.file)).not.toMatch(/spam/i);
    expect(await admin.actions()).toEqual([
      'grant-admin',
      'remove-tournament',
      'remove-tournament',
    ]);
  });
});
