// Counts that take several steps, against what SQL or the stored tallies say.
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { copyToPostgres } from '../../src/store/maintenance.js';
import { archiveOf, REGULAR } from '../bench/support/archive.js';
import { openApi } from '../support/api.js';
import { databaseUrlOf, POSTGRES_URL } from '../support/database.js';
import { scratchFile } from '../support/scratch.js';

const total = (counts) => counts.reduce((sum, count) => sum + count, 0);

it('loses no game between two steps, and counts none twice', async () => {
  const file = archiveOf(2_600, dirname(scratchFile()));
  const database = new Sqlite(file);
  const column = (sql) => database.prepare(sql).pluck().all();
  const sumsOf = (condition) =>
    column(`SELECT count(*) FROM Roll JOIN Game ON id = gameId JOIN Seat USING (gameId, seat)
      WHERE NOT practice AND ${condition} GROUP BY die1 + die2 ORDER BY die1 + die2`);
  const [all, regulars] = [sumsOf('true'), sumsOf(`playerId = '${REGULAR.id}'`)];
  const [draw, none, win] = column(`SELECT count(*) FROM Game
    WHERE NOT practice AND result NOTNULL GROUP BY result ORDER BY result`);
  database.close();
  expect(total(all)).toBeGreaterThan(5_000);

  if (POSTGRES_URL) await copyToPostgres(file, databaseUrlOf(file), () => {});
  const api = await openApi({ file });
  const dice = await api.read('/v1/stats/dice');
  expect(dice).toMatchObject({ sums: all, results: { win, draw, none } });
  // The exact chance of a draw is 0.4492, and 3 standard errors of 1,100 games are 0.045.
  expect(Math.abs(draw / (win + draw) - 0.4492)).toBeLessThan(0.045);
  expect((await api.read(`/v1/stats/dice?playerId=${REGULAR.id}`)).sums).toEqual(regulars);

  const stats = `/v1/players/${REGULAR.id}/stats?limit=7`;
  expect(await api.read(`${stats}&from=2000-01-01`)).toEqual(await api.read(stats));
  const board = '/v1/leaderboards/dice?limit=50';
  expect(await api.all(`${board}&from=2000-01-01`)).toEqual(await api.all(board));
});

it('ranks more users than one step reads, many of one name', async () => {
  const api = await openApi();
  const ann = await api.signUp('Ann');
  const tables = Array.from({ length: 26 }, (_, table) =>
    Array.from({ length: 8 }, (__, seat) => ({
      name: `Seat ${seat}`,
      externalId: `${table}.${seat}`,
    })),
  );
  await Promise.all(
    tables.map(async (players) => {
      const { id } = await api.create({ players, options: { target: 2 } }, ann);
      await api.roll({ id, token: ann.token });
    }),
  );
  const rows = await api.all('/v1/leaderboards/dice?owner=me&limit=150', ann);
  const idsOf = (users) => users.map(({ externalId }) => externalId).sort();
  expect(idsOf(rows)).toEqual(idsOf(tables.flat()));
});

it('learns that the caller of a count has hung up', async () => {
  const api = await openApi();
  const url = await api.app.listen({ host: '127.0.0.1', port: 0 });
  const caller = new AbortController();
  const seen = [];
  api.services.diceStats.distribution = (_query, request) => {
    seen.push(request, request.hasHungUp());
    caller.abort();
    return new Promise(() => {});
  };
  await expect(fetch(`${url}/v1/stats/dice`, { signal: caller.signal })).rejects.toThrow(/abort/);
  const [request, hadHungUp] = seen;
  expect(hadHungUp).toBe(false);
  await expect.poll(request.hasHungUp, { timeout: 30_000 }).toBe(true);
});
