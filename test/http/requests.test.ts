// Requests as people send them.
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

const BODY = '{"players":["Zoë","Tom"]}';

const names = (game) => game.players.map(({ name }) => name);

describe('bodies', () => {
  it.each([
    ["curl's default type", 'application/x-www-form-urlencoded', BODY],
    ['plain text', 'text/plain;charset=UTF-8', BODY],
    ['a malformed type', 'json', BODY],
    ['no type', undefined, BODY],
    ['a byte-order mark and CRLF', 'application/json', `\uFEFF${BODY}\r\n`],
    ['UTF-16', 'application/json', Buffer.from(`\uFEFF${BODY}`, 'utf16le')],
    ['big-endian UTF-16', 'application/json', Buffer.from(BODY, 'utf16le').swap16()],
    ['declared Latin-1', 'application/json; charset=iso-8859-1', Buffer.from(BODY, 'latin1')],
    ['UTF-8 that is labelled Latin-1', 'application/json; charset=iso-8859-1', BODY],
    ['spaces and a combining mark', 'application/json', '{"players":["  Zoe\u0308 ","Tom\u00a0"]}'],
  ])('are read with %s', async (_form, type, body) => {
    const api = await openApi();
    const answer = await api.post('/v1/games/', body, {
      headers: type && { 'content-type': type },
    });
    expect(names(bodyOf(answer, 201))).toEqual(['Zoë', 'Tom']);
  });

  it('are read in declared Windows-1252, where it differs from Latin-1', async () => {
    const body = Buffer.from('{"players":["\x8aimek","O\x92Hara"]}', 'latin1');
    const headers = { 'content-type': 'application/json; charset=windows-1252' };
    const answer = await (await openApi()).post('/v1/games', body, { headers });
    expect(names(bodyOf(answer, 201))).toEqual(['Šimek', 'O’Hara']);
  });

  it.each(['', ' \r\n', '\uFEFF'])('may be empty under application/json: %j', async (body) => {
    const api = await openApi();
    const answer = await api.write(await api.create(), 'rolls', body, {
      headers: { 'content-type': 'application/json' },
    });
    expect(bodyOf(answer).version).toBe(2);
  });

  it.each([
    ['broken JSON', '{"players":["John",}', ''],
    ['undeclared Latin-1', Buffer.from(BODY, 'latin1'), ''],
    ['a list', '["John","Tom"]', ''],
    ['nothing', undefined, 'players'],
    ['one player', { players: ['John'] }, 'players'],
    ['nine players', { players: Array.from('abcdefghi') }, 'players'],
    ['an empty name', { players: ['John', '  '] }, 'players.1'],
    ['an invisible name', { players: ['John', '\u200b'] }, 'players.1'],
    ['a long name', { players: ['John', { name: 'x'.repeat(41) }] }, 'players.1.name'],
    ['a control character', { players: ['Jo\nhn', 'Tom'] }, 'players.0'],
    ['a direction override', { players: ['Jo\u202ehn', 'Tom'] }, 'players.0'],
    ['half a surrogate pair', { players: ['Jo\ud800', 'Tom'] }, 'players.0'],
    ['a number for a name', { players: ['John', 7] }, 'players.1'],
    ['a name twice', { players: ['John', ' JOHN'] }, 'players.1'],
    ['a name twice by case folding', { players: ['Straße', 'STRASSE'] }, 'players.1'],
    ['a name twice by Unicode form', { players: ['Tom', 'Ｔｏｍ'] }, 'players.1'],
    ['an unknown field', { players: ['John', 'Tom'], target: 30 }, 'target'],
    ['an unknown option', { players: ['John', 'Tom'], options: { goal: 30 } }, 'options.goal'],
    ['a target of 1', { players: ['John', 'Tom'], options: { target: 1 } }, 'options.target'],
    ['an unknown type', { type: 'go', players: ['John', 'Tom'] }, 'type'],
  ])('are refused with %s', async (_fault, body, path) => {
    const api = await openApi();
    expectInvalid(await api.post('/v1/games', body), path);
    expect(await api.all('/v1/games')).toEqual([]);
    expect(await api.all('/v1/players')).toEqual([]);
  });

  it.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
    [undefined, gzipSync],
  ])('are refused when compressed, under the Content-Encoding %s', async (coding, compress) => {
    const api = await openApi();
    const headers = coding && { 'content-encoding': coding };
    for (const path of ['/v1/games', '/v1/imports']) {
      const answer = await api.post(path, compress(BODY), { headers });
      expectProblem(answer, 415, 'unsupported-encoding');
      expect(answer.headers['accept-encoding']).toBe('identity');
    }
  });

  it.each(['identity', 'UTF-8', 'gzip'])(
    'are read if plain, under the Content-Encoding %s',
    async (coding) => {
      const headers = { 'content-encoding': coding };
      const answer = await (await openApi()).post('/v1/games', BODY, { headers });
      expect(names(bodyOf(answer, 201))).toEqual(['Zoë', 'Tom']);
    },
  );

  it.each([
    ['options.buyIn', { type: 'texas-holdem', options: { buyIn: '2000' } }],
    ['options.buyIn', { type: 'blackjack', options: { buyIn: '2,000' } }],
    ['options.target', { options: { target: '30' } }],
    ['clock.moveSeconds', { clock: { moveSeconds: '30' } }],
    ['rated', { rated: 'false' }],
  ])('are refused for the quotes round %s', async (path, fields) => {
    const answer = await (
      await openApi()
    ).post('/v1/games', { players: ['John', 'Tom'], ...fields });
    expect(bodyOf(answer, 400).errors).toEqual([
      { path, message: expect.stringContaining('without quotes') },
    ]);
  });

  it('are refused for the quotes round a number in a move', async () => {
    const api = await openApi();
    const game = await api.create({ type: 'connect-four', players: ['John', 'Tom'] });
    const answer = await api.write(game, 'moves', { move: { type: 'drop', column: '3' } });
    expect(bodyOf(answer, 400).errors).toEqual([
      { path: 'move.column', message: expect.stringContaining('without quotes') },
    ]);
  });

  it('are not refused for quotes where a number would be wrong without them too', async () => {
    const api = await openApi();
    const word = await api.post('/v1/games', {
      players: ['John', 'Tom'],
      options: { target: 'ten' },
    });
    expect(bodyOf(word, 400).detail).toContain('from 2 to 10,000');
    expect(bodyOf(await api.get('/v1/games?limit=-1'), 400).detail).toContain('from 1 to 500');
  });

  it('are refused past the nesting limit', async () => {
    const api = await openApi();
    const body = `{"move":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
    expectInvalid(await api.write(await api.create(), 'moves', body, { key: 'deep' }), '');
  });

  it('are refused past the size limit', async () => {
    const api = await openApi();
    expectProblem(await api.post('/v1/games', ' '.repeat(65_537)), 413, 'too-large');
  });
});

describe('names', () => {
  it.each(['=1+1', '<b>', "'; --", '100%_', '__proto__', '李小龍', 'می‌خواهم', '🎲'.repeat(40)])(
    'keeps %s as text',
    async (name) => {
      const api = await openApi();
      const game = await api.create({ players: [name, 'Tom'] });
      await api.create();
      await api.restart();
      const query = encodeURIComponent(name);
      expect((await api.all(`/v1/games?player=${query}`)).map(names)).toEqual([[name, 'Tom']]);
      expect(await api.all(`/v1/players?name=${query}`)).toEqual([
        { id: game.players[0].id, name, kind: 'guest' },
      ]);
    },
  );

  it('are one guest in any case, and shown as typed for each game', async () => {
    const api = await openApi();
    const first = await api.create();
    const second = await api.create({ players: ['JOHN', 'Ann'] });
    expect(second.players[0]).toEqual({ ...first.players[0], name: 'JOHN' });
    expect((await api.read(`/v1/players/${first.players[0].id}`)).name).toBe('John');
  });
});

describe('paths and queries', () => {
  it('names the method that a path takes', async () => {
    const api = await openApi();
    const answer = await api.get(`/v1/games/${(await api.create()).id}/rolls`);
    expectProblem(answer, 405, 'method-not-allowed', {
      detail: expect.stringContaining('takes POST'),
    });
  });

  it.each([
    ['DELETE', '/v1/games', 405, 'GET, HEAD, POST, OPTIONS'],
    ['PUT', '/v1/imports?visibility=public', 405, 'POST, OPTIONS'],
    ['HEAD', '/v1/games/42/events', 405, 'GET, OPTIONS'],
    ['POST', '/lobby', 405, 'GET, HEAD, OPTIONS'],
    ['POST', '/v1/nothing', 404, undefined],
    ['HEAD', '/assets/gone.js', 404, undefined],
  ])('answers %s %s with %i, whatever the body', async (method, url, status, allow) => {
    const { app } = await openApi();
    const { statusCode, headers } = await app.inject({ method, url, body: '1. e4' });
    expect([statusCode, headers.allow]).toEqual([status, allow]);
  });

  it.each([
    ['limit=0', 'limit'],
    ['limit=501', 'limit'],
    ['limit=ten', 'limit'],
    ['limit=1&limit=2', 'limit'],
    ['cursor=nonsense', 'cursor'],
    ['playr=John', 'playr'],
    ['status=over', 'status'],
    ['practice=maybe', 'practice'],
    ['from=01/02/2026', 'from'],
    ['to=2026-02-30', 'to'],
    ['from=2026-02-02&to=2026-02-01', 'from'],
  ])('refuses %s', async (query, path) => {
    expectInvalid(await (await openApi()).get(`/v1/games?${query}`), path);
  });

  it("refuses another list's cursor", async () => {
    const api = await openApi();
    const game = await api.playOut();
    const { nextCursor } = await api.read(`/v1/games/${game.id}/history?limit=1`);
    expectInvalid(await api.get(`/v1/games/${game.id}/rounds?cursor=${nextCursor}`), 'cursor');
  });

  it('refuses a cursor with a NUL in it', async () => {
    const key = { nameKey: 'a\0', id: crypto.randomUUID() };
    const cursor = Buffer.from(JSON.stringify(['players', key])).toString('base64url');
    expectInvalid(await (await openApi()).get(`/v1/players?cursor=${cursor}`), 'cursor');
  });
});

describe('CORS', () => {
  const preflight = (api, origin) =>
    api.send('OPTIONS', '/v1/games', {
      headers: {
        origin,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization,idempotency-key',
      },
    });

  it('lets any page call the API and read its refusals', async () => {
    const api = await openApi();
    expect((await preflight(api, 'https://example.com')).headers).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'authorization,idempotency-key',
    });
    const { headers } = await api.get('/v1/nothing', {
      headers: { origin: 'https://example.com' },
    });
    expect(headers['access-control-allow-origin']).toBe('*');
    expect(headers['access-control-expose-headers']).toContain('Location');
  });

  it('keeps to the configured origins', async () => {
    const api = await openApi({ corsOrigins: ['https://example.com'] });
    expect(
      (await preflight(api, 'https://example.com')).headers['access-control-allow-origin'],
    ).toBe('https://example.com');
    expect(
      (await preflight(api, 'https://example.org')).headers['access-control-allow-origin'],
    ).toBeUndefined();
  });
});
