// What differs in a game because it belongs to a tournament: who holds its seats, and how it can end.
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkGame } from '../../src/cli/verify.js';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { eventually, startReceiver } from '../support/receiver.js';
import { follow } from '../support/streams.js';
import { backEnd, OPEN, storedRows, user } from '../support/users.js';

const DAY_MS = 24 * 3_600_000;

const NO_SUCH_THING = { reason: 'tournament-game' };

async function createTournament(api, body, organiser) {
  const order = { name: 'Club night', type: 'tic-tac-toe', format: 'round-robin', ...body };
  const { id, token } = bodyOf(await api.post('/v1/tournaments', order, organiser), 201);
  const path = `/v1/tournaments/${id}`;
  const games = () => api.all(`/v1/games?tournamentId=${id}&limit=1`);
  return {
    id,
    token,
    games,
    join: async (entry, request) => bodyOf(await api.post(`${path}/join`, entry, request)),
    /** Gives the games of the first round. */
    async start(count = 1) {
      bodyOf(await api.post(`${path}/start`, {}, { token }));
      await eventually(async () => expect(await games()).toHaveLength(count));
      return games();
    },
    async winners() {
      await eventually(async () => expect((await api.read(path)).status).toBe('finished'));
      return (await api.read(path)).winners.map(({ name }) => name);
    },
  };
}

async function listening(api) {
  const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => api.app.server.closeAllConnections());
  return { url };
}

const seatOf = ({ players }, name) => players.findIndex((player) => player.name === name);

describe("a tournament's token", () => {
  it('shows the organiser nothing of the seats of those who joined, and lets them do nothing there', async () => {
    const api = await openApi();
    const [host, ann] = [await api.signUp('Host'), await api.signUp('Ann')];
    const tournament = await createTournament(api, { type: 'texas-holdem', hints: true }, host);
    const tom = await tournament.join({ name: 'Tom' });
    await tournament.join({}, ann);
    const [game] = await tournament.start();
    const path = `/v1/games/${game.id}`;
    const server = await listening(api);

    const seenBy = async ({ token }) => [
      await api.read(path, { token }),
      await api.read(`${path}?seat=1&version=0`, { token }),
      await api.read(`${path}/history`, { token }),
      await api.read(`${path}/export`, { token }),
    ];
    const streamedTo = async ({ token }) => {
      const stream = await follow(server, { id: game.id, token });
      for await (const block of stream.blocks) if (typeof block !== 'string') return block;
    };
    for (const organiser of [tournament, host]) {
      expect(await seenBy(organiser)).toEqual(await seenBy({}));
      expect(await streamedTo(organiser)).toEqual(await streamedTo({}));
      const { token } = organiser;
      expectProblem(await api.get(`${path}/hint`, { token }), 403, 'forbidden');
      for (const [route, body] of [
        ['moves', { move: { type: 'fold' } }],
        ['quit', {}],
        ['quit', { seat: 0 }],
        ['chat', { text: 'Hello' }],
      ])
        expectProblem(await api.write(game, route, body, { token }), 403, 'forbidden');
    }

    const seat = seatOf(game, 'Tom');
    const toms = await api.read(path, tom);
    expect(toms).toMatchObject({ tournamentId: tournament.id, you: { seats: [seat] } });
    expect(toms.state).not.toEqual(game.state);
    expect((await streamedTo(tom)).game).toEqual(toms);
    expectProblem(await api.get(`${path}?seat=${1 - seat}`, tom), 403, 'forbidden');
    expect(bodyOf(await api.write(game, 'chat', { text: 'Hi' }, tom), 201).seat).toBe(seat);
    expect(bodyOf(await api.write(game, 'presence', {}, tom)).seats).toEqual([seat]);
  });

  it('does nothing in another tournament, in a plain game or for an account, even if altered', async () => {
    const api = await openApi();
    const body = { type: 'dice', entrants: ['John', 'Tom'] };
    const [own, other] = [await createTournament(api, body), await createTournament(api, body)];
    const [[ownGame], [otherGame]] = [await own.start(), await other.start()];
    const plain = await api.create({ players: ['John', OPEN] });

    for (const [game, { token }] of [
      [otherGame, own],
      [plain, own],
      [ownGame, plain],
    ]) {
      expect((await api.read(`/v1/games/${game.id}`, { token })).you).toBeNull();
      for (const route of ['rolls', 'quit', 'decline', 'presence', 'join'])
        expectProblem(await api.write(game, route, {}, { token }), 403, 'forbidden');
    }
    expectProblem(await api.get('/v1/me', own), 403, 'forbidden');
    for (const token of [
      own.token.replace('.0.', '.1.'),
      own.token.replace(own.id, other.id),
      own.token.replace('tournament.', 'game.'),
      plain.token.replace('game.', 'tournament.'),
    ])
      expectProblem(await api.write(ownGame, 'rolls', {}, { token }), 401, 'unauthenticated');
    bodyOf(await api.write(ownGame, 'rolls', {}, own));
  });

  it("keeps one holder's idempotency keys apart from another's", async () => {
    const api = await openApi();
    const tournament = await createTournament(api, { type: 'dice', entrants: ['John'] });
    const tom = await tournament.join({ name: 'Tom' });
    const [game] = await tournament.start();
    const versions = [];
    for (const { token } of [tournament, tom, tournament])
      versions.push(bodyOf(await api.write(game, 'rolls', {}, { token, key: 'roll' })).version);
    expect(versions).toEqual([1, 2, 1]);
  });
});

describe("a tournament's game", () => {
  it('cannot be called off, taken back, abandoned or played again, and its dice can be verified', async () => {
    const api = await openApi();
    const tournament = await createTournament(api, { type: 'dice', entrants: ['John', 'Tom'] });
    const game = { ...(await tournament.start())[0], token: tournament.token };
    expect((await api.read(`/v1/games/${game.id}`, game)).you).toEqual({
      seats: [0, 1],
      seat: 0,
      legal: [{ type: 'roll' }],
    });
    for (const route of ['call-off', 'takeback'])
      expectProblem(await api.write(game, route), 422, 'illegal-move', NO_SUCH_THING);
    await api.roll(game, { seat: 0 });
    expectInvalid(await api.write(game, 'quit'), 'seat');
    const ended = bodyOf(await api.write(game, 'quit', { seat: seatOf(game, 'John') }));
    expect(await tournament.winners()).toEqual(['Tom']);
    expectProblem(await api.write(game, 'rematch'), 422, 'illegal-move', NO_SUCH_THING);
    expect(await checkGame(new ParlourClient(await listening(api)), ended)).toBe(1);
  });

  it('is lost by quitting it against a bot', async () => {
    const api = await openApi();
    const tournament = await createTournament(api, { entrants: ['John', { bot: 'easy' }] });
    const [game] = await tournament.start();
    expect(bodyOf(await api.write(game, 'quit', {}, tournament)).outcome).toMatchObject({
      winners: [1 - seatOf(game, 'John')],
    });
  });

  it('waits for an invited account for more than a day, and is forfeited by one who quits it', async () => {
    let now = Date.now();
    const api = await openApi({ now: () => now });
    await api.signUp('Ann');
    const tournament = await createTournament(api, {
      entrants: ['John', { account: 'Ann' }],
      noShowSeconds: (3 * DAY_MS) / 1000,
    });
    const [game] = await tournament.start();
    const plain = await api.create({ players: ['John', OPEN] });
    now += 2 * DAY_MS;
    await api.restart();
    await api.until(plain, ({ status }) => status === 'abandoned');
    expectProblem(
      await api.post(`/v1/games/${game.id}/join`, { name: 'Eve' }),
      409,
      'no-open-seat',
    );
    bodyOf(await api.write(game, 'quit', {}, tournament));
    expect(await api.read(`/v1/games/${game.id}/export`)).toContain('John forfeits the game');
    expect(await tournament.winners()).toEqual(['Ann']);
  });

  it('is listed and exported by the id of its tournament, also if that is unlisted', async () => {
    const api = await openApi();
    const ann = await api.signUp('Ann');
    const entrants = [{ me: true }, 'Bea', 'Cy', 'Dan'];
    const tournament = await createTournament(api, { entrants, visibility: 'unlisted' }, ann);
    const games = await tournament.start(2);
    const plain = await api.create({ type: 'tic-tac-toe', players: [{ me: true }, 'Bea'] }, ann);
    const idsAt = async (url) => (await api.all(url, ann)).map(({ id }) => id);
    const filter = `tournamentId=${tournament.id}`;
    const gameOf = (name) => games.find((game) => seatOf(game, name) >= 0).id;

    expect(await idsAt('/v1/games')).toEqual([plain.id]);
    expect(await idsAt(`/v1/games?${filter}&player=Bea&status=active`)).toEqual([gameOf('Bea')]);
    expect(await idsAt(`/v1/me/games?${filter}`)).toEqual([gameOf('Ann')]);
    const [, ...rows] = (await api.read(`/v1/exports/games?${filter}`)).trim().split('\n');
    expect(rows.map((row) => row.split(',')[0])).toEqual(games.map(({ id }) => id));
  });

  it('is lost by a deleted account and by an erased user, of whom nothing stays', async () => {
    const api = await openApi();
    const [site, gone] = [await backEnd(api, 'Site'), await api.signUp('Zebedee')];
    const entrants = [user('id-4711', 'Quentin'), 'John'];
    const [first, second] = [
      await createTournament(api, { entrants }, site),
      await createTournament(api, { entrants: [{ me: true }, 'Tom'] }, gone),
    ];
    await first.start();
    await second.start();
    const open = await createTournament(api);
    await open.join(user('id-4712', 'Quirin'), { token: site.token, key: 'entry' });
    expect((await site.erase('id-4712')).status).toBe(204);
    expect(JSON.stringify(await api.read(`/v1/tournaments/${open.id}/entrants`, site))).not.toMatch(
      /Quirin|id-4712/,
    );
    expect((await site.erase('id-4711')).status).toBe(204);
    expect((await api.send('DELETE', '/v1/me', gone)).status).toBe(204);
    expect([await first.winners(), await second.winners()]).toEqual([['John'], ['Tom']]);
    for (const { id } of [first, second]) {
      const standings = await api.read(`/v1/tournaments/${id}/standings`, site);
      expect(standings.items[1].player.name).toMatch(/^Deleted player/);
    }
    expect(await storedRows(api.file)).not.toMatch(/Zebedee|Quentin|Quirin|id-471/i);
  });
});

it('tells the organiser and entrants of rounds and of the end, by poll and by webhook', async () => {
  const api = await openApi({ webhookAllow: ['127.0.0.1'] });
  const [host, ann] = [await api.signUp('Host'), await api.signUp('Ann')];
  const [all, turns] = [await startReceiver(), await startReceiver()];
  bodyOf(await api.post('/v1/me/webhooks', { url: all.url }, host), 201);
  bodyOf(await api.post('/v1/me/webhooks', { url: turns.url, types: ['game.ended'] }, ann), 201);
  const tournament = await createTournament(api, { entrants: ['John'] }, host);
  await tournament.join({}, ann);
  const polled = api.read('/v1/me/events?wait=60', host);
  const [game] = await tournament.start();
  const ofTournament = { tournamentId: tournament.id, round: 1, gameId: null, seats: [] };
  const started = { type: 'tournament.round-started', ...ofTournament };
  const ended = { type: 'tournament.ended', ...ofTournament };
  expect((await polled).items).toMatchObject([started]);

  bodyOf(await api.write(game, 'quit', {}, ann));
  await all.untilIds([1, 2]);
  expect(all.requests.map(({ event }) => event)).toMatchObject([started, ended]);
  const told = await api.all('/v1/me/events', ann);
  const gameEnded = {
    type: 'game.ended',
    gameId: game.id,
    tournamentId: tournament.id,
    round: null,
  };
  expect([told[0], ...told.slice(-2)]).toMatchObject([started, gameEnded, ended]);
  await turns.untilIds([told.at(-2).id]);
});
