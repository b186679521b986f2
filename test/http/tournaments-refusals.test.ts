import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { isOver, tournamentsOf } from '../support/tournament-api.js';
import { backEnd, user } from '../support/users.js';

const WIN = { board: 1, scores: [1, 0] };

const guests = (count) => Array.from({ length: count }, (_, index) => `Guest ${index + 1}`);

async function open(options) {
  const api = await openApi(options);
  return { api, t: tournamentsOf(api) };
}

it('names the field that is wrong in a new tournament', async () => {
  const { api, t } = await open();
  for (const [path, body] of [
    ['name', { name: ' ' }],
    ['format', { format: 'arena' }],
    ['type', { type: 'go' }],
    ['rounds', { rounds: 3 }],
    ['rounds', { format: 'swiss', rounds: 51 }],
    ['gamesPerPairing', { gamesPerPairing: 0 }],
    ['gamesPerPairing', { gamesPerPairing: 1_001 }],
    ['options.target', { type: 'dice', options: { target: 1 } }],
    ['options.dictionary', { type: 'scrabble', options: { dictionary: 'klingon' } }],
    ['options', { type: 'texas-holdem', options: { preset: { board: ['As', 'Ah', 'Ad'] } } }],
    ['options', { type: 'three-card-poker', options: { preset: { dealer: ['Qh', '6c', '4d'] } } }],
    ['options', { type: 'blackjack', options: { preset: { shoe: ['As'] } } }],
    ['entrants', { format: 'swiss', entrants: guests(513) }],
    ['entrants.1', { entrants: ['John', { open: true }] }],
    ['entrants.1', { entrants: ['John', 'JOHN'] }],
    ['entrants.0.account', { entrants: [{ account: 'Nobody' }] }],
    ['entrants.0.bot', { overTheBoard: true, entrants: [{ bot: 'easy' }] }],
    ['startsAt', { startsAt: '2030-01-31T19:30:00' }],
    ['startsAt', { startsAt: '2020-01-31T19:30:00Z' }],
    ['noShowSeconds', { noShowSeconds: 0 }],
    ['clock', { rated: true }],
    ['wallet', { type: 'texas-holdem', wallet: true }],
  ]) {
    const { status, body: refusal } = await t.order(body);
    expect.soft([status, refusal.errors?.[0].path], refusal.detail).toEqual([400, path]);
  }
  expect(await api.all('/v1/tournaments')).toEqual([]);
});

it('refuses what does not fit the stage, and changes nothing', async () => {
  const { api, t } = await open();
  const ann = await api.signUp('Ann');
  const order = { format: 'swiss', rounds: 3, entrants: ['John'], overTheBoard: true };
  const event = await t.create(order);
  async function refuses(code, route, body, token = event.token) {
    const before = await t.read(event);
    expectProblem(await t.send({ id: event.id, token }, route, body), 409, code);
    expect(await t.read(event)).toEqual(before);
  }

  await refuses('too-few-entrants', 'start');
  await refuses('tournament-not-started', 'results', WIN);
  await refuses('tournament-not-started', 'finish');
  await t.join(event, {}, ann.token);
  await refuses('too-many-rounds', 'start');
  await refuses('already-entered', 'join', {}, ann.token);
  await refuses('already-entered', 'join', { name: 'JOHN' });
  expectProblem(await t.send({ id: event.id }, 'join', { name: 'john' }), 409, 'name-taken');
  expectProblem(
    await t.order({ entrants: [{ me: true }, { me: true }] }, ann),
    400,
    'invalid-request',
  );

  await t.join(event, { name: 'Tom' });
  await t.join(event, { name: 'Bea' });
  await t.write(event, 'start');
  await refuses('tournament-started', 'start');
  await t.pairings(event, 1);
  expectInvalid(await t.send(event, 'results', { board: 2, scores: [1, 1] }), 'scores');
  for (const board of [undefined, 3])
    expectInvalid(await t.send(event, 'results', { board, scores: [1, 0] }), 'board');
  expectInvalid(await t.send(event, 'results', { gameId: randomUUID(), scores: [1, 0] }), 'gameId');
  expectInvalid(await t.send(event, 'withdraw', { entrant: 9 }), 'entrant');

  await t.write(event, 'finish');
  for (const route of ['start', 'finish', 'cancel']) await refuses('tournament-over', route);
  await refuses('tournament-over', 'join', { name: 'Late' });
  await refuses('tournament-over', 'withdraw', { entrant: 1 });
  await refuses('tournament-over', 'results', { board: 2, scores: [1, 0] });
  for (const id of [randomUUID(), '42'])
    expectProblem(await api.get(`/v1/tournaments/${id}`), 404, 'not-found');
});

it('starts a Swiss with other rounds than it was created with', async () => {
  const { t } = await open();
  const order = { entrants: guests(4), overTheBoard: true };
  const swiss = await t.create({ ...order, format: 'swiss', rounds: 5 });
  const refused = await t.send(swiss, 'start', { rounds: 4 });
  expectProblem(refused, 409, 'too-many-rounds');
  expect(refused.body.detail).toContain('rounds set to 3');
  expect(await t.write(swiss, 'start', { rounds: 3 })).toMatchObject({ round: 1, rounds: 3 });
  expectInvalid(await t.send(await t.create(order), 'start', { rounds: 3 }), 'rounds');
});

it('takes a late entry in a Swiss alone', async () => {
  const { t } = await open();
  const order = { entrants: guests(4), overTheBoard: true };
  for (const format of ['round-robin', 'knockout']) {
    const { id } = await t.started({ ...order, format });
    expectProblem(await t.send({ id }, 'join', { name: 'Late' }), 409, 'tournament-started');
  }
  const swiss = await t.started({ ...order, format: 'swiss' });
  const pairings = await t.pairings(swiss, 1);
  const { entrant } = await t.join(swiss, { name: 'Late' });
  for (const { board } of pairings) await t.write(swiss, 'results', { ...WIN, board });
  expect((await t.pairings(swiss, 2)).flatMap(({ entrants }) => entrants)).toContain(entrant);
});

it("leaves the organiser's calls to the organiser, and each game to its players", async () => {
  const { api, t } = await open();
  const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
  const newKey = async (scopes) =>
    bodyOf(await api.post('/v1/me/keys', { name: 'Bot', scopes }, ann), 201).key;
  const event = await t.create({ type: 'texas-holdem', format: 'swiss' }, ann);
  const [john] = [await t.join(event, { name: 'John' }), await t.join(event, { name: 'Tom' })];
  await t.write({ id: event.id, token: await newKey(['manage']) }, 'start');
  const game = await t.nextGame(john);

  const others = [
    john,
    bea,
    await t.create(),
    await api.create(),
    { token: await newKey(['play']) },
  ];
  for (const { token } of others) {
    for (const [route, body] of [
      ['results', WIN],
      ['finish'],
      ['cancel'],
      ['withdraw', { entrant: 2 }],
      ['join', { bot: 'easy' }],
    ])
      expectProblem(await t.send({ id: event.id, token }, route, body), 403, 'forbidden');
  }
  for (const { token } of [event, ann]) {
    expect((await api.read(`/v1/games/${game.id}`, { token })).you).toBeNull();
    expectProblem(await api.write({ ...game, token }, 'quit'), 403, 'forbidden');
  }

  expect(bodyOf(await api.write(game, 'quit')).status).toBe('finished');
  await t.until(event, isOver);
  expect(await t.points(event)).toEqual({ John: 0, Tom: 1 });
});

it('lets no organiser overrule a game that was played', async () => {
  const { t } = await open();
  const match = await t.started({ entrants: ['John', 'Tom'], gamesPerPairing: 2 });
  const game = await t.nextGame(match);
  await t.playGame(game);
  const answer = await t.send(match, 'results', { gameId: game.id, scores: [0, 1] });
  expectProblem(answer, 409, 'already-decided');
  expect(await t.points(match)).toEqual({ John: 1, Tom: 0 });
});

it.each([
  ['Ann', [0, 4], 'resigned', 'played'],
  ['Ann', [], 'forfeit', 'forfeit'],
  ['the organiser', [0, 4], 'forfeit', 'forfeit'],
])(
  'ends a rated game that %s withdraws Ann from after %j as %s',
  async (who, cells, reason, how) => {
    const { api, t } = await open();
    const players = [await api.signUp('Ann'), await api.signUp('Bea')];
    const event = await t.create({ rated: true, clock: { moveSeconds: 600 } });
    for (const { token } of players) await t.join(event, {}, token);
    await t.write(event, 'start');
    const ann = { id: event.id, token: players[0].token };
    const { id } = await t.nextGame(ann);
    for (const [seat, cell] of cells.entries())
      await api.move({ id, token: players[seat].token }, { type: 'place', cell });
    await t.write(who === 'Ann' ? ann : event, 'withdraw', { entrant: 1 });

    expect((await api.read(`/v1/games/${id}`)).outcome.reason).toBe(reason);
    expect((await t.pairings(event, 1))[0].games).toMatchObject([{ scores: [0, 1], how }]);
    expect((await api.read('/v1/me', ann)).ratings).toHaveLength(how === 'played' ? 1 : 0);
  },
);

it.each(['withdraws', 'is deleted', 'is erased'])(
  'keeps the standings true when an entrant %s in mid-event',
  async (how) => {
    const { api, t } = await open();
    const site = await backEnd(api, 'Zelda');
    const event = await t.create({ entrants: ['John', 'Tom', 'Ann'] });
    const entry = await t.join(event, how === 'is erased' ? user('7', 'Zelda') : {}, site.token);
    await t.write(event, 'start');
    await t.nextGame(entry);
    if (how === 'withdraws') await t.write(entry, 'withdraw');
    else if (how === 'is erased') bodyOf(await site.erase('7'), 204);
    else bodyOf(await api.send('DELETE', '/v1/me', site), 204);

    await t.playOut(event);
    const { items } = await t.read(event, '/standings');
    expect(items.at(-1)).toMatchObject({ entrant: 4, status: 'withdrawn', points: 0, lost: 3 });
    expect(items.reduce((total, { points }) => total + points, 0)).toBe(6);
    const reads = ['', '/entrants', '/rounds', '/standings', '/export'];
    const shown = JSON.stringify(await Promise.all(reads.map((rest) => t.read(event, rest))));
    expect(shown.includes('Zelda')).toBe(how === 'withdraws');
  },
);

it('forfeits a player who does not come', async () => {
  const { api, t } = await open();
  const match = await t.started({ entrants: ['John', 'Tom'], noShowSeconds: 1 });
  await t.until(match, isOver);
  const [{ games }] = await t.pairings(match, 1);
  expect(games).toMatchObject([{ first: 0, scores: [0, 1], how: 'forfeit' }]);
  expect((await api.read(`/v1/games/${games[0].gameId}`)).outcome.reason).toBe('no-show');
});

it('limits entrants, games, and the tournaments of an account or an address', async () => {
  const { api, t } = await open({ rateLimitPerMinute: 6_000 });
  const expectLimit = (answer) => expectProblem(answer, 409, 'limit-reached');
  const ann = await api.signUp('Ann');
  const full = await t.create({ format: 'swiss', entrants: guests(512) }, ann);
  expectLimit(await t.send(full, 'join', { name: 'One more' }));
  expect((await t.read(full, '/entrants')).items).toHaveLength(512);

  // 200 entrants meet in 19,900 games, and 201 in 20,100.
  expectLimit(await t.order({ entrants: guests(201) }));
  const largest = await t.create({ entrants: guests(200) });
  expectLimit(await t.send(largest, 'join', { name: 'One more' }));

  for (const [caller, first] of [
    [ann, full],
    [undefined, largest],
  ]) {
    const answers = await Promise.all(guests(21).map((name) => t.order({ name }, caller)));
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(19);
    expectLimit(await t.order({}, caller));
    await t.write(first, 'cancel');
    await t.create({}, caller);
  }
});
