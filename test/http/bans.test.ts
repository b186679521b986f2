import { expect, it } from 'vitest';
import { writeForAccount } from '../../src/store/maintenance.js';
import { banWrite } from '../../src/store/moderation/bans.js';
import { bodyOf, expectProblem, PASSWORD } from '../support/api.js';
import { databaseUrlOf } from '../support/database.js';
import { expectForbidden, openModerated } from '../support/moderation.js';
import { tournamentsOf } from '../support/tournament-api.js';

const ME = { me: true };
const OPEN = { open: true };
const expectBanned = (answer) => expectForbidden(answer, 'banned');
const user = (name) => ({ name, externalId: name.toLowerCase() });
const look = (api, { id }) => api.read(`/v1/games/${id}`);
const order = (api, players, request) => api.post('/v1/games', { players }, request);

async function winAtDice(api, players, request) {
  const game = await api.create({ players: [players[0], OPEN] }, request);
  const loser = await api.join(game, players[1]);
  await api.roll({ ...game, ...request }, { seat: 0 });
  bodyOf(await api.write(loser, 'quit'));
  return game;
}

it("ends all of an account's access and seats, and an unban lets it sign in again", async () => {
  const { api, admin, ban, change } = await openModerated();
  const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
  const { key } = bodyOf(await api.post('/v1/me/keys', { name: 'Bot' }, ann), 201);
  const running = await api.create({ type: 'tic-tac-toe', players: [ME, OPEN] }, ann);
  await api.join(running, undefined, bea.token);
  const hosted = await api.create({ players: [OPEN, OPEN] }, ann);
  const joined = await api.create({ players: [ME, OPEN, OPEN] }, bea);
  await api.join(joined, undefined, ann.token);
  const challenge = await api.create({ players: [ME, { account: 'Ann' }] }, bea);
  const puppets = await api.create({ players: ['Foo', 'Bar'] }, ann);
  const table = { type: 'slots', players: [ME], options: { buyIn: 3_000 }, wallet: true };
  await api.create(table, ann);
  const watched = await api.create({ players: ['Bar', 'Foo'] });
  const stream = api.get(`/v1/games/${watched.id}/events`, ann);
  await expect.poll(() => api.services.feed.size).toBe(1);

  expect(await ban(ann.player.id, 'Spam')).toMatchObject({ banned: true, banReason: 'Spam' });
  expect((await stream).status).toBe(200);
  for (const token of [ann.token, key])
    expectProblem(await api.get('/v1/me', { token }), 401, 'unauthenticated');
  expect((await look(api, running)).outcome).toMatchObject({ winners: [1] });
  for (const game of [hosted, challenge, puppets])
    expect((await look(api, game)).status).toBe('abandoned');
  expect(await look(api, joined)).toMatchObject({
    status: 'waiting',
    players: [{ name: 'Bea' }, { kind: 'open' }, { kind: 'open' }],
  });
  expectBanned(await api.write(puppets, 'chat', { text: 'Still here' }));
  expectBanned(await order(api, [ME, { account: 'Ann' }], bea));

  const signIn = (password) => api.post('/v1/sessions', { name: 'Ann', password });
  expect((await signIn('a wrong password')).body).toEqual(
    (await api.post('/v1/sessions', { name: 'Nobody', password: PASSWORD })).body,
  );
  expectProblem(await signIn(PASSWORD), 403, 'forbidden', {
    reason: 'banned',
    detail: 'This account is banned: Spam',
  });
  const found = (banned) => api.all(`/v1/admin/players?banned=${banned}&limit=1`, admin);
  expect((await found(true)).map(({ name }) => name)).toEqual(['Ann']);
  expect((await found(false)).map(({ name }) => name)).toEqual(['Admin', 'Bar', 'Bea', 'Foo']);

  await change(ann.player.id, { banned: false });
  expectProblem(await api.get('/v1/me', ann), 401, 'unauthenticated');
  const again = bodyOf(await signIn(PASSWORD), 201);
  expect(await api.read('/v1/me', again)).toMatchObject({ chips: 10_000, chipsAtTables: 0 });
  expect(await api.all('/v1/me/keys', again)).toEqual([]);
});

it('keeps a guest out of every seat and off the leaderboards, also after a restart', async () => {
  const { api, ban, change } = await openModerated();
  const tournaments = tournamentsOf(api);
  const won = await winAtDice(api, ['Spam', 'Tom']);
  await winAtDice(api, ['Spam', 'Tom']);
  await winAtDice(api, ['John', 'Tom']);
  const three = await api.create({ players: ['Spam', 'Tom', 'John'] });
  const { id } = won.players[0];
  const boards = () =>
    Promise.all(
      ['', '&from=2020-01-01'].map(async (span) =>
        (await api.all(`/v1/leaderboards/dice?limit=1${span}`)).map((row) => [row.rank, row.name]),
      ),
    );
  const before = await boards();
  expect(before[0][0]).toEqual([1, 'Spam']);

  await ban(id);
  await api.restart();
  const rest = [
    [1, 'John'],
    [2, 'Tom'],
  ];
  expect(await boards()).toEqual([rest, rest]);
  const open = await api.create({ players: ['John', OPEN] });
  const cup = await tournaments.create();
  for (const answer of [
    await order(api, ['Tom', 'SPAM']),
    await api.post(`/v1/games/${open.id}/join`, { name: 'spam' }),
    await api.post('/v1/matchmaking', { name: 'Spam' }),
    await api.write(won, 'chat', { text: 'Hello' }),
    await api.write(won, 'rematch'),
    await tournaments.send({ id: cup.id }, 'join', { name: 'Spam' }),
    await tournaments.order({ entrants: ['Spam', 'Tom'] }),
  ])
    expectBanned(answer);
  const pgn = '[White "Spam"]\n\n1. e4 1-0\n\n[White "Tom"]\n\n1. d4 1-0\n';
  expect(bodyOf(await api.post('/v1/imports', pgn), 201)).toMatchObject({
    items: [{ type: 'chess' }],
    errors: [{ index: 0, detail: expect.stringContaining('Spam is banned') }],
  });

  // The others at the same console play on.
  expectProblem(await api.write(three, 'chat', { seat: 0, text: 'Hi' }), 403, 'forbidden');
  expect((await api.roll(three)).status).toBe('active');

  await change(id, { banned: false });
  expect(await boards()).toEqual(before);
  bodyOf(await api.write(won, 'chat', { text: 'Sorry' }), 201);
});

it("bans one of a back end's users, or all of them with their owner", async () => {
  const { api, ban } = await openModerated();
  const club = await api.signUp('Club');
  const first = await api.create({ players: [user('Kim'), user('Lee')] }, club);
  const second = await api.create({ players: [OPEN, OPEN] });
  const max = bodyOf(await api.post(`/v1/games/${second.id}/join`, user('Max'), club));
  await api.join(second, 'Tom');
  await winAtDice(api, [user('Lee'), 'Tom'], { token: club.token });

  await ban(first.players[0].id);
  expect((await look(api, first)).outcome).toMatchObject({ winners: [1] });
  expectBanned(await order(api, [{ ...user('Kim'), name: 'Other' }, 'Tom'], club));
  expect((await look(api, second)).status).toBe('active');
  const board = async () => (await api.all('/v1/leaderboards/dice')).map(({ name }) => name);
  expect(await board()).toContain('Lee');

  await ban(club.player.id);
  expect((await look(api, second)).outcome).toMatchObject({ winners: [1] });
  expectBanned(await api.write(max, 'chat', { text: 'Hi' }));
  expect(await board()).toEqual(['Tom']);
});

it('forfeits what a banned entrant had left, and lets the tournament end', async () => {
  const { api, ban } = await openModerated();
  const tournaments = tournamentsOf(api);
  const host = await api.signUp('Host');
  const cup = await tournaments.started({ entrants: ['Spam', 'Scam', 'Tom'] }, host);
  const entrants = await api.all(`/v1/tournaments/${cup.id}/entrants`);
  await ban(entrants[0].player.id);
  await ban(entrants[1].player.id);
  await tournaments.until(cup, ({ status }) => status === 'finished');
  const { items } = await tournaments.read(cup, '/standings');
  expect(items[0]).toMatchObject({ player: { name: 'Tom' }, rank: 1, lost: 0 });
  expect(items.map(({ status }) => status)).toEqual(['entered', 'withdrawn', 'withdrawn']);
  expect(await api.all(`/v1/games?tournamentId=${cup.id}&status=active`)).toEqual([]);

  const next = await tournaments.create({ entrants: ['John', 'Tom'] }, host);
  await ban(host.player.id);
  expectBanned(await tournaments.send(next, 'start'));
});

it('finishes a ban of which a crash left only the first commit', async () => {
  const { api } = await openModerated();
  const ann = await api.signUp('Ann');
  const game = await api.create({ players: [ME, OPEN] }, ann);
  await api.join(game, 'Tom');
  await api.stop();
  await writeForAccount(databaseUrlOf(api.file), 'Ann', (id) => banWrite(id, null, Date.now()));
  await api.start();
  const { outcome } = await api.until({ id: game.id }, (seen) => seen.outcome !== null);
  expect(outcome.winners).toEqual([1]);
});

it('leaves no seat to a guest who is being seated at the moment of the ban', async () => {
  const { api, admin, ban } = await openModerated();
  const { id } = (await api.create({ players: ['Spam', 'Tom'] })).players[0];
  const flood = async () => {
    while ((await order(api, ['Spam', 'Tom'])).status === 201);
  };
  await Promise.all([flood(), flood(), flood(), ban(id)]);
  expect(await api.all(`/v1/admin/games?playerId=${id}&status=active`, admin)).toEqual([]);
});
