import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { expectInvalid, expectProblem, openApi } from '../support/api.js';
import { operations } from '../support/contract.js';
import { mountIn, newHost } from '../support/host.js';

const ID = '019b7da8-d800-7000-8a3c-5e1f2b7c9d40';
const MANUAL = { options: { dice: 'manual' } };
const FIRST_ROUND = `Round 1:
Rolling dice for player one
Die 1 is 5
Die 2 is 4
Rolling dice for player two
Die 1 is 6
Die 2 is 2
Current score for John is 9
Current score for Tom is 8
No winner yet
`;

// OpenAPI leaves text answers out, so they cannot be held to it.
const openTerminal = () => openApi({ contract: { expectDocumented() {} } });

function textOf({ status, headers, body }, expectedStatus = 200) {
  expect(status, JSON.stringify(body)).toBe(expectedStatus);
  expect(headers['content-type']).toBe('text/plain; charset=utf-8');
  return body;
}

describe('?format=text', () => {
  const round = {
    dice: [
      [5, 4],
      [6, 2],
    ],
  };

  it('starts a create with the id and the token, on a retry too', async () => {
    const api = await openTerminal();
    const key = randomUUID();
    const create = () => api.post('/v1/games?format=text', { players: ['John', 'Tom'] }, { key });
    const text = textOf(await create(), 201);
    const [, id, token] = /^(\S+) (\S+)\nNo winner yet\n$/.exec(text);
    await api.roll({ id, token });
    expect(textOf(await create(), 201)).toBe(text);
  });

  it('tells what each write did, and the same when it is retried later', async () => {
    const api = await openTerminal();
    const game = await api.create(MANUAL);
    const writes = [
      { route: 'rolls', body: round, text: FIRST_ROUND },
      {
        route: 'moves',
        body: { move: { type: 'roll', dice: [1, 2] } },
        text: 'John rolls 1 and 2\nNo winner yet\n',
      },
      { route: 'quit', body: { seat: 0 }, text: 'John resigns\nTom wins\n' },
    ];
    for (const attempt of ['first', 'retry']) {
      for (const { route, body, text } of writes) {
        const answer = await api.write(game, `${route}?format=text&pretty`, body, { key: route });
        expect(textOf(answer), attempt).toBe(text);
      }
      await api.restart();
    }
  });

  it('shows a game now, at a version, and after one', async () => {
    const api = await openTerminal();
    const game = await api.playManual([round.dice]);
    await api.write(game, 'quit', { seat: 1 });
    const read = async (query) => textOf(await api.get(`/v1/games/${game.id}?format=text${query}`));
    expect(await read('')).toBe(`${FIRST_ROUND}Tom resigns\nJohn wins\n`);
    expect(await read('&version=2')).toBe(FIRST_ROUND);
    expect(await read('&after=2')).toBe('Tom resigns\nJohn wins\n');
    expect(await read('&after=3')).toBe('John wins\n');
  });

  it('cuts a long game short, and says where the rest is', async () => {
    const api = await openTerminal();
    const game = await api.create({ options: { target: 1000 } });
    for (let count = 0; count < 30; count += 1) await api.roll(game);
    const text = textOf(await api.get(`/v1/games/${game.id}?format=text`));
    expect(text.split('\n', 2)).toEqual([
      `Earlier moves are at /v1/games/${game.id}/export`,
      'Round 6:',
    ]);
  });

  it.each([
    ['texas-holdem', 3],
    ['scrabble', 1],
  ])('shows of %s what the same reader may export', async (type, versions) => {
    const api = await openTerminal();
    const { john, tom } = await api.playApart({ type });
    const texts = [];
    for (const reader of [john, tom, {}]) {
      const text = textOf(await api.get(`/v1/games/${john.id}?format=text`, reader));
      const exported = await api.read(`/v1/games/${john.id}/export`, reader);
      expect(text.replace('No winner yet\n', '')).toBe(exported.replace('No winner yet\n', ''));
      texts.push(text);
    }
    // Each seat reads its own hole cards, and Scrabble's transcript names no rack.
    expect(new Set(texts).size).toBe(versions);
  });

  it('refuses in JSON, and takes no other format and no other route', async () => {
    const api = await openTerminal();
    const game = await api.create();
    expectProblem(await api.write({ id: game.id }, 'rolls?format=text'), 401, 'unauthenticated');
    expectInvalid(await api.write(game, 'rolls?format=csv'), 'format');
    expectInvalid(
      await api.write(game, 'preview?format=text', { move: { type: 'roll' } }),
      'format',
    );
    expectInvalid(await api.get('/v1/players?format=text'), 'format');
    expect(await api.read(`/v1/games/${game.id}?format=json`)).toMatchObject({ version: 0 });
  });

  it('leaves each answer one type in OpenAPI', () => {
    const worded = operations.filter(({ description }) => description?.includes('?format=text'));
    expect(new Set(worded.map(({ operationId }) => operationId))).toEqual(
      new Set([
        'createGame',
        'getGame',
        'makeMove',
        'quitGame',
        'rollDice',
        'callOffGame',
        'takeback',
      ]),
    );
    for (const { responses } of worded)
      expect(Object.keys((responses[200] ?? responses[201]).content)).toEqual(['application/json']);
  });
});

describe('?pretty', () => {
  const urls = [
    '/v1/games?pretty',
    '/v1/games?limit=1&pretty=true',
    '/health?pretty',
    '/v1?pretty',
    '/v1/games?limit=0&pretty',
    '/v1/me?pretty',
    '/nowhere?pretty',
    '/v1/games/%zz?pretty',
  ];

  it('indents answers and refusals, and changes nothing else', async () => {
    const api = await openApi();
    await api.create();
    for (const url of urls) {
      const plain = await api.app.inject(url.replace(/.pretty.*/, ''));
      const pretty = await api.app.inject(url);
      expect(pretty.body).toBe(`${JSON.stringify(plain.json(), null, 2)}\n`);
      expect(pretty.statusCode).toBe(plain.statusCode);
      expect(pretty.headers['content-type']).toBe(plain.headers['content-type']);
    }
  });

  it('leaves other answers alone, and refuses other values', async () => {
    const api = await openApi();
    const { id } = await api.playManual([
      [
        [5, 4],
        [6, 2],
      ],
    ]);
    expect(await api.read(`/v1/games/${id}/export?pretty`)).toBe(FIRST_ROUND);
    for (const query of ['pretty=false', 'player=pretty'])
      expect((await api.app.inject(`/v1/games?${query}`)).body).not.toContain('\n');
    expectInvalid(await api.get('/v1/games?pretty=very'), 'pretty');
    const ann = await api.signUp('Ann');
    expect((await api.send('DELETE', '/v1/me?pretty', ann)).status).toBe(204);
  });
});

it('lists at /v1 the routes that OpenAPI has', async () => {
  const { routes } = await (await openApi()).read('/v1');
  expect(routes).toEqual(
    Object.fromEntries(
      operations.map(({ method, path, summary }) => [`${method} ${path}`, summary]),
    ),
  );
});

it('suggests in a 404 what was meant', async () => {
  const api = await openApi();
  for (const [request, advice] of [
    ['GET /games', 'mean GET /v1/games?'],
    ['POST /api/v2/Game', 'mean POST /v1/games?'],
    [`POST /v1/games/${ID}/roll`, `mean POST /v1/games/${ID}/rolls?`],
    [`GET /games/${ID}/roll`, `mean POST /v1/games/${ID}/rolls?`],
    [`POST /v1/games/${'x'.repeat(50)}/move`, 'mean POST /v1/games/{id}/moves?'],
    ['POST /v1/roll', 'mean POST /v1/games/{id}/rolls?'],
    ['GET /v1/leaderboard', 'mean GET /v1/leaderboards/{type}?'],
    ['GET /v1/leaderboard/dice', 'mean GET /v1/leaderboards/dice?'],
    ['GET /v1/exports', 'mean GET /v1/exports/games?'],
    ['GET /v1/keys', 'mean GET /v1/me/keys?'],
    ['GET /v1/health', 'mean GET /health?'],
    ['GET /api', 'mean GET /v1?'],
    ['GET /v1/players/John', 'use GET /v1/players?name=John.'],
    ['GET /v1/players/Zo%C3%AB%20B/stats', 'use GET /v1/players?name=Zo%C3%AB%20B.'],
    ['GET /v1/games/chess', 'use GET /v1/games?type=chess.'],
    ['GET /v1/games/John', 'use GET /v1/games?player=John.'],
  ]) {
    const answer = await api.send(...request.split(' '));
    expectProblem(answer, 404, 'not-found', { detail: expect.stringContaining(advice) });
  }
  for (const path of ['/wp-login.php', `/v1/players/${ID}`, `/v1/games/${ID.slice(0, 20)}`])
    expectProblem(await api.get(path), 404, 'not-found', {
      detail: expect.not.stringMatching(/mean|look up/),
    });
});

it('tells a form the JSON to send', async () => {
  const api = await openApi();
  const pair = '{"players":["John","Tom"]}';
  for (const [path, form, json] of [
    ['/v1/games', 'players=John', '{"players":["John"]}'],
    ['/v1/games', 'players=John,Tom', pair],
    ['/v1/games', 'players[]=John&players[]=Tom', pair],
    ['/v1/games', 'type=chess&rated=true', '{"type":"chess","rated":true}'],
    ['/v1/games', `players=${'x'.repeat(400)}`, `JSON such as ${pair}`],
    ['/v1/games', 'options.target=5', `JSON such as ${pair}`],
    [`/v1/games/${ID}/moves`, 'move=e4', 'JSON such as {"move":{"type":"roll"}}'],
    [
      '/v1/games',
      '--x\r\nContent-Disposition: form-data; name="players"\r\n\r\nJohn\r\n--x--',
      `JSON such as ${pair}`,
    ],
    [`/v1/games/${ID}/rolls`, 'seat=1', '{"seat":1}'],
    ['/v1/sessions', 'name=007&password=hunter22', '{"name":"007","password":"…"}'],
  ]) {
    expectProblem(await api.post(path, form), 400, 'invalid-request', {
      detail: expect.stringContaining(`Send ${json} `),
    });
  }
});

it('does all this under a prefix', async () => {
  const host = newHost();
  await mountIn(host, '/play');
  const read = async (url) => (await host.inject(url)).body;
  expect(JSON.parse(await read('/play/v1'))).toMatchObject({
    docs: '/play/docs',
    routes: { 'POST /play/v1/games': 'Create a game' },
  });
  expect(await read('/play/games?pretty')).toMatch(/^ {2}"detail".*mean GET \/play\/v1\/games\?/m);
  expect(await read('/play/v1/players/John')).toContain('GET /play/v1/players?name=John');
  const created = await host
    .inject()
    .post('/play/v1/games?format=text')
    .body({ players: ['John', 'Tom'] });
  expect(await read(`${created.headers.location}?format=text`)).toBe('No winner yet\n');
});
