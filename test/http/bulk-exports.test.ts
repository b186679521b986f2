import { parse } from 'csv-parse/sync';
import fastify from 'fastify';
import { expect, it, onTestFinished, vi } from 'vitest';
import { ParlourClient } from '../../src/client/index.js';
import { sendDownload } from '../../src/http/download.js';
import { DownloadSlots } from '../../src/services/archive/downloads.js';
import { NOBODY } from '../../src/services/core/caller.js';
import { statement } from '../../src/store/core/statement.js';
import { expectInvalid, expectProblem, openApi } from '../support/api.js';
import { collect } from '../support/players-under-load.js';
import { withStore } from '../support/stored-games.js';

const AT = '2026-03-01T12:00:00.250Z';

const ROUNDS = [
  [
    [6, 1],
    [1, 3],
  ],
  [
    [2, 2],
    [1, 1],
  ],
];

const rowsOf = (csv) => parse(csv, { bom: true, columns: true });

const objectsOf = (ndjson) =>
  ndjson
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

it('exports a row for each pair of dice, with names as text', async () => {
  const api = await openApi({ now: () => Date.parse(AT) });
  const names = ['=1+1', 'Tom "T"; Jr, Esq'];
  const game = await api.playManual(ROUNDS, { players: names, options: { target: 10 } });
  await api.playManual(ROUNDS, { visibility: 'unlisted' });
  await api.create({ type: 'chess' });

  const { headers, body } = await api.get('/v1/exports/rolls');
  expect(headers['content-disposition']).toBe('attachment; filename="rolls.csv"');
  expect(body.split('\n')).toEqual([
    '\uFEFFgameId,round,seat,player,die1,die2,score,at',
    `${game.id},1,0,'=1+1,6,1,7,${AT}`,
    `${game.id},1,1,"Tom ""T""; Jr, Esq",1,3,4,${AT}`,
    `${game.id},2,0,'=1+1,2,2,11,${AT}`,
    `${game.id},2,1,"Tom ""T""; Jr, Esq",1,1,6,${AT}`,
    '',
  ]);
  expect(objectsOf(await api.read('/v1/exports/rolls?format=ndjson')).at(-1)).toEqual({
    gameId: game.id,
    round: 2,
    seat: 1,
    player: names[1],
    die1: 1,
    die2: 1,
    score: 6,
    at: AT,
  });
  expect(rowsOf(await api.read('/v1/exports/games?type=dice'))).toMatchObject([
    { id: game.id, winner: "'=1+1", practice: 'true', player1: names[1], place1: '2', player2: '' },
  ]);
  expect(await api.read('/v1/exports/rolls?format=ndjson&player=Nobody')).toBe('');
  expectInvalid(await api.get('/v1/exports/rolls?type=chess'), 'type');
  expectInvalid(await api.get('/v1/exports/rolls?from=2026-02-01&to=2026-01-01'), 'from');
});

it('exports every roll once, of games that are longer than one read', async () => {
  const api = await openApi();
  const games = [await api.create(), await api.create(), await api.create()];
  const rolls = games
    .toReversed()
    .flatMap(({ id }) =>
      Array.from({ length: 1_800 }, (_, index) => [id, 1 + Math.floor(index / 3), index % 3]),
    );
  await withStore(api, ({ writer }) =>
    writer.write(
      games.map(({ id }) =>
        statement(
          `WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 1799)
           INSERT INTO "Roll" SELECT "id", 1 + n / 3, n % 3, 1, 1, 2, "createdAt"
           FROM counted, "Game" WHERE "id" = ?`,
          id,
        ),
      ),
    ),
  );
  const exported = objectsOf(await api.read('/v1/exports/rolls?format=ndjson'));
  expect(exported.map(({ gameId, round, seat }) => [gameId, round, seat])).toEqual(rolls);
});

it("exports the lists' own views, and so no secret of a running game", async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const players = [{ name: 'Cy', externalId: 'u7' }, 'Tom'];
  await api.create({ type: 'texas-holdem', players, metadata: { room: 'a' } }, ann);
  await api.create({ players, visibility: 'unlisted' }, ann);
  for (let count = 0; count < 21; count += 1) await api.create();

  const exported = async (query) =>
    objectsOf(await api.read(`/v1/exports/games?format=ndjson${query}`, ann));
  expect(await exported('')).toEqual(await api.all('/v1/games'));
  expect(await exported('&mine=true')).toEqual(await api.all('/v1/me/games', ann));
  expect(rowsOf(await api.read('/v1/exports/games?mine=true&metadata=room:a', ann))).toMatchObject([
    { type: 'texas-holdem', metadata: '{"room":"a"}', externalId0: 'u7', externalId1: '' },
  ]);
  expect(await api.read('/v1/exports/games', ann)).not.toMatch(/room|u7/);
  expectInvalid(await api.get('/v1/exports/games?turn=mine', ann), 'turn');
  expectProblem(await api.get('/v1/exports/games?mine=true'), 401, 'unauthenticated');
});

it('exports chess as one PGN file, which imports again', async () => {
  const api = await openApi();
  await api.post('/v1/imports', '1. e4 e5 1-0\n\n1. f3 e5 2. g4 Qh4# 0-1\n');
  await api.create();
  const pgn = await api.read('/v1/exports/games?format=pgn');
  expect(pgn.match(/^1\. .*/gm)).toEqual(['1. f3 e5 2. g4 Qh4# 0-1', '1. e4 e5 1-0']);
  expect((await api.post('/v1/imports', pgn)).body).toMatchObject({ items: [{}, {}], errors: [] });
  expectInvalid(await api.get('/v1/exports/games?format=pgn&type=dice'), 'type');
});

it('names an erased user and a deleted account as their games do', async () => {
  const api = await openApi();
  const ann = await api.signUp('Annabel');
  const { id } = await api.create(
    { players: [{ me: true }, { name: 'Cyrano', externalId: '7' }] },
    ann,
  );
  await api.roll({ id, token: ann.token });
  const namesInRolls = async () =>
    rowsOf(await api.read('/v1/exports/rolls')).map(({ player }) => player);
  expect(await namesInRolls()).toEqual(['Annabel', 'Cyrano']);

  await api.send('DELETE', '/v1/me/users/7', ann);
  expect(await namesInRolls()).toEqual(['Annabel', expect.not.stringContaining('Cyrano')]);
  await api.send('DELETE', '/v1/me', ann);
  const { players } = await api.read(`/v1/games/${id}`);
  expect(await namesInRolls()).toEqual(players.map(({ name }) => name));
  for (const what of ['games', 'rolls'])
    expect(await api.read(`/v1/exports/${what}`)).not.toMatch(/Annabel|Cyrano/);
});

it('limits exports at once for an account, for an address and in all', async () => {
  const slots = new DownloadSlots();
  const ends = [];
  const start = (address, caller = NOBODY) =>
    slots.run({ address, caller }, () => new Promise((resolve) => ends.push(resolve)));
  const ann = { kind: 'account', session: { player: { id: 'ann' } } };

  const [first] = [start('a', ann), start('b', ann), start('a')];
  await expect(start('c', ann)).rejects.toThrow('2 exports at once for one account');
  await expect(start('a')).rejects.toThrow('2 exports at once from one address');
  for (let count = 3; count < 16; count += 1) void start(`other ${count}`);
  await expect(start('d')).rejects.toThrow('16 exports at once in all');
  ends[0]();
  await first;
  void start('a', ann);
  expect(ends).toHaveLength(17);
});

/** A server whose export is `parts`. */
async function serving(parts) {
  const app = fastify({ forceCloseConnections: true });
  app.get('/v1/exports/rolls', (_, reply) =>
    sendDownload(reply, { name: 'rolls.csv', mediaType: 'text/csv', parts }),
  );
  onTestFinished(() => app.close());
  return new ParlourClient({ url: await app.listen({ host: '127.0.0.1', port: 0 }) });
}

it('makes a failure midway a failure for the reader', async () => {
  async function* failing() {
    yield 'gameId\n';
    throw new Error('The disk is gone.');
  }
  const client = await serving(failing());
  await expect(collect(client.exports.rolls())).rejects.toThrow('terminated');
});

it('makes no more than the connection holds, and stops when the reader leaves', async () => {
  const made = { megabytes: 0, isStopped: false };
  async function* large() {
    try {
      for (; made.megabytes < 200; made.megabytes += 1) yield 'x'.repeat(1e6);
    } finally {
      made.isStopped = true;
    }
  }
  const parts = (await serving(large())).exports.rolls();
  await parts.next();
  await parts.return();
  await vi.waitFor(() => expect(made.isStopped).toBe(true));
  expect(made.megabytes).toBeLessThan(50);
});

it("gives a download's URL", () => {
  const { exports } = new ParlourClient({ url: 'https://example.com/games/' });
  expect(exports.gamesUrl()).toBe('https://example.com/games/v1/exports/games');
  expect(exports.rollsUrl({ player: 'A&B', rated: false, to: undefined })).toBe(
    'https://example.com/games/v1/exports/rolls?player=A%26B&rated=false',
  );
});
