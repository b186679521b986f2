import { expect, it } from 'vitest';
import { bodyOf, expectInvalid, openApi } from '../support/api.js';
import { isOver, tournamentsOf } from '../support/tournament-api.js';

const tagValues = (pgn, tag) =>
  Array.from(pgn.matchAll(new RegExp(`^\\[${tag} "(.*)"\\]$`, 'gm')), ([, value]) => value);

it('writes the rounds of a Swiss as CSV in which names stay text', async () => {
  const api = await openApi();
  const t = tournamentsOf(api);
  const entrants = ['=1+1', 'a;@b', 'Cy'];
  const swiss = await t.started({ format: 'swiss', entrants, overTheBoard: true });
  await t.pairings(swiss, 1);
  const rows = async () =>
    (await t.read(swiss, '/export?format=csv'))
      .trim()
      .split('\n')
      .map((line) => line.split(','))
      .map((cells) => [cells[2], ...cells.slice(10)]);
  expect(await rows()).toEqual([
    ['name', 'opponent1', 'points1'],
    ['Cy', 'bye', '1'],
    ["'=1+1", '2', ''],
    ['"a;@b"', '1', ''],
  ]);

  await t.write(swiss, 'results', { board: 1, scores: [0.5, 0.5] });
  await t.pairings(swiss, 2);
  const [titles, ...entered] = await rows();
  expect(titles).toEqual(['name', 'opponent1', 'points1', 'opponent2', 'points2']);
  expect(entered.map((cells) => cells[2]).sort()).toEqual(['0.5', '0.5', '1']);
  expectInvalid(await api.get(`/v1/tournaments/${swiss.id}/export?format=pgn`), 'format');
});

it('writes the finished games as PGN that can be imported, also when unlisted', async () => {
  const api = await openApi();
  const t = tournamentsOf(api);
  const match = await t.started({
    name: 'The "Open"',
    type: 'chess',
    entrants: ['John', 'Tom'],
    gamesPerPairing: 3,
    visibility: 'unlisted',
  });
  for (const decided of [0, 1]) {
    await t.until(match, ({ progress }) => progress.decided === decided);
    const game = await t.nextGame(match);
    for (const notation of ['f3', 'e5', 'g4', 'Qh4#'])
      await api.move(game, { type: 'move', notation });
  }
  await t.until(match, ({ progress }) => progress.decided === 2);
  await t.write(match, 'results', { gameId: (await t.nextGame(match)).id, scores: [1, 0] });
  await t.until(match, isOver);

  const answer = await api.get(`/v1/tournaments/${match.id}/export?format=pgn`);
  expect(answer.headers['content-disposition']).toContain(`tournament-${match.id}.pgn`);
  const pgn = bodyOf(answer);
  expect(['Event', 'Round', 'White', 'Result'].map((tag) => tagValues(pgn, tag))).toEqual([
    ['The \\"Open\\"', 'The \\"Open\\"'],
    ['1.1.1', '1.1.2'],
    ['John', 'Tom'],
    ['0-1', '0-1'],
  ]);
  expect(bodyOf(await api.post('/v1/imports', pgn), 201).items).toHaveLength(2);
});
