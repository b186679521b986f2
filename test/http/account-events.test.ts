import { expect, it, onTestFinished } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { bodyOf, expectInvalid, expectProblem, openApi, PASSWORD } from '../support/api.js';
import { collect } from '../support/players-under-load.js';
import { startTestServer } from '../support/server.js';
import { untilWatchers } from '../support/streams.js';

const DAY_MS = 24 * 3_600_000;

const user = (externalId) => ({ name: `User ${externalId}`, externalId });

const toldTo = async (api, account) =>
  (await api.all('/v1/me/events?limit=2', account)).map(
    ({ id, type, version, seats }) => `${id} ${type} v${version} [${seats.join()}]`,
  );

it('tells each account of the start, its own turns and the end', async () => {
  const api = await openApi();
  const [ann, bea, cy] = [await api.signUp('Ann'), await api.signUp('Bea'), await api.signUp('Cy')];
  const { id } = await api.create(
    { type: 'tic-tac-toe', players: [{ me: true }, { open: true }] },
    ann,
  );
  expect(await toldTo(api, ann)).toEqual([]);
  await api.join({ id }, undefined, bea.token);
  for (const [turn, cell] of [0, 3, 1, 4, 2].entries())
    await api.move({ id, token: (turn % 2 === 0 ? ann : bea).token }, { type: 'place', cell });

  expect(await toldTo(api, ann)).toEqual([
    '1 game.started v1 [0]',
    '2 game.turn v1 [0]',
    '3 game.turn v3 [0]',
    '4 game.turn v5 [0]',
    '5 game.ended v6 [0]',
  ]);
  expect(await toldTo(api, bea)).toEqual([
    '1 game.started v1 [1]',
    '2 game.turn v2 [1]',
    '3 game.turn v4 [1]',
    '4 game.ended v6 [1]',
  ]);
  expect(await toldTo(api, cy)).toEqual([]);
  expectProblem(await api.get('/v1/me/events'), 401, 'unauthenticated');
});

it('counts a new round of dice as a turn for all, and half a round for none', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const game = await api.create(
    { players: [user('a'), user('b')], options: { target: 1_000 } },
    ann,
  );
  await api.roll(game);
  await api.roll(game, { seat: 1 });
  await api.roll(game, { seat: 0 });
  await api.write(game, 'quit');
  expect(await toldTo(api, ann)).toEqual([
    '1 game.started v0 [0,1]',
    '2 game.turn v0 [0,1]',
    '3 game.turn v2 [0,1]',
    '4 game.turn v4 [0,1]',
    '5 game.ended v5 [0,1]',
  ]);
});

it('counts no offer of a draw as a turn, and no retry or refusal as anything', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const game = await api.create({ type: 'chess', players: [user('a'), user('b')] }, ann);
  await api.move(game, { type: 'offer-draw' });
  const move = (notation) =>
    api.write(game, 'moves', { move: { type: 'move', notation } }, { key: notation });
  expect([(await move('e5')).status, (await move('e4')).status, (await move('e4')).status]).toEqual(
    [422, 200, 200],
  );
  expect(await toldTo(api, ann)).toEqual([
    '1 game.started v0 [0,1]',
    '2 game.turn v0 [0]',
    '3 game.turn v2 [1]',
  ]);
});

it("names an account's own users, and not another's", async () => {
  const api = await openApi();
  const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
  const { id } = await api.create({ players: [user('a'), { open: true }] }, ann);
  bodyOf(await api.post(`/v1/games/${id}/join`, user('b'), bea));
  await api.restart();
  const idsOf = async (account) =>
    (await api.all('/v1/me/events', account)).map(({ externalIds }) => externalIds);
  expect([await idsOf(ann), await idsOf(bea)]).toEqual([
    [['a'], ['a']],
    [['b'], ['b']],
  ]);
});

it('numbers the events of many games at once without a gap, each game in order', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const play = async () => {
    const game = await api.create(
      { players: [user('a'), user('b')], options: { target: 1_000 } },
      ann,
    );
    await api.roll(game);
    await api.write(game, 'quit');
  };
  await Promise.all(Array.from({ length: 50 }, play));
  const events = await api.all('/v1/me/events', ann);
  expect(events.map(({ id }) => id)).toEqual(Array.from({ length: 200 }, (_, index) => index + 1));
  for (const gameId of new Set(events.map((event) => event.gameId))) {
    const own = events.filter((event) => event.gameId === gameId);
    expect(own.map(({ type, version }) => `${type} ${version}`).join()).toBe(
      'game.started 0,game.turn 0,game.turn 2,game.ended 3',
    );
  }
});

it('keeps events for 7 days, and refuses a place from before that or never given', async () => {
  let time = Date.parse('2026-03-01T12:00Z');
  const api = await openApi({ now: () => time });
  const ann = await api.signUp('Ann');
  const start = () => api.create({ players: [{ me: true }, 'Tom'] }, ann);
  const after = (id) => api.get(`/v1/me/events?after=${id}`, ann);
  await start();
  time += 2 * DAY_MS;
  await start();
  time += 5 * DAY_MS;
  expect(bodyOf(await after(0)).items).toHaveLength(4);

  time += 1;
  expectProblem(await after(1), 410, 'cursor-expired');
  expect(bodyOf(await after(2)).items).toHaveLength(2);
  expect(await toldTo(api, ann)).toEqual(['3 game.started v0 [0]', '4 game.turn v0 [0]']);
  expectInvalid(await after(5), 'after');
  expectInvalid(await api.get('/v1/me/events?cursor=forged', ann), 'cursor');

  // A start sweeps, so they are gone even for a clock that would show them.
  await api.restart();
  await api.stop();
  time -= DAY_MS;
  await api.start();
  expectProblem(await after(0), 410, 'cursor-expired');
});

it('answers a long poll as soon as there is an event, and a stream resumes', async () => {
  const server = await startTestServer();
  const guest = new ParlourClient(server);
  const ann = guest.as((await guest.signUp({ name: 'Ann', password: PASSWORD })).token);
  const polled = collect(ann.events.list({ after: 0, wait: 60 }));
  await untilWatchers(server, 1);
  const game = await ann.createGame({ players: [{ me: true }, 'Tom'] });
  expect(await polled).toMatchObject([
    { type: 'game.started', gameId: game.id },
    { type: 'game.turn' },
  ]);

  const stream = ann.events.follow({ after: 1 });
  onTestFinished(() => stream.return());
  expect((await stream.next()).value).toMatchObject({ id: 2 });
  await ann.quit(game.id);
  expect((await stream.next()).value).toMatchObject({ id: 3, type: 'game.ended' });
});

it('lets an account wait in at most 100 places', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const polls = Array.from({ length: 101 }, () => api.get('/v1/me/events?wait=60', ann));
  expectProblem(await Promise.race(polls), 429, 'rate-limited', {
    detail: expect.stringContaining('100 open'),
  });
  await api.create({ players: [{ me: true }, 'Tom'] }, ann);
  expect((await Promise.all(polls)).filter(({ body }) => body.items?.length === 2)).toHaveLength(
    100,
  );
});
