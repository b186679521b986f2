import fc from 'fast-check';
import { expect, it } from 'vitest';
import { openApi } from '../support/api.js';

const START = Date.parse('2026-03-01T12:00Z');
const DAY_MS = 24 * 3_600_000;
const GAMES = 30;

const name = fc.constantFrom('Ann', 'Bea', 'Cy', 'Di');
const day = fc.nat(GAMES).map((days) => new Date(START + days * DAY_MS).toISOString().slice(0, 10));

const plans = fc.record({
  players: fc.uniqueArray(name, { minLength: 2, maxLength: 3 }),
  best: fc.nat(2),
  visibility: fc.constantFrom('public', 'public', 'public', 'unlisted'),
  isPlayed: fc.constantFrom(true, true, true, false),
});

const filters = fc
  .record(
    { player: name, opponent: name, winner: name, from: day, to: day },
    { requiredKeys: ['player'] },
  )
  .filter(({ from = '', to = '9' }) => from <= to);

/** A game of one round, which the seat `best` wins. Without such a seat it is a draw. */
async function play(api, { players, best, visibility, isPlayed }, time) {
  const pairs = players.map((_, seat) =>
    seat === best || best >= players.length ? [6, 6] : [1, 1],
  );
  const { id } = await api.playManual(isPlayed ? [pairs] : [], {
    players,
    visibility,
    options: { target: 10 },
  });
  const winner = isPlayed ? players[best] : undefined;
  return {
    id,
    players,
    visibility,
    isPlayed,
    winner,
    day: new Date(time).toISOString().slice(0, 10),
  };
}

const isKept = (game, { player, opponent, winner, from = '', to = '9' }) =>
  game.visibility === 'public' &&
  game.players.includes(player) &&
  (opponent === undefined || (opponent !== player && game.players.includes(opponent))) &&
  (winner === undefined || game.winner === winner) &&
  from <= game.day &&
  game.day <= to;

it('gives the same games in the list, the exports and the stats', async () => {
  let time = START;
  const api = await openApi({ now: () => time });
  const games = [];
  for (const plan of fc.sample(plans, { seed: 15, numRuns: GAMES, unbiased: true })) {
    games.unshift(await play(api, plan, time));
    time += DAY_MS;
  }
  const players = await api.all('/v1/players');
  const column = async (url) =>
    (await api.read(url))
      .split('\n')
      .slice(1, -1)
      .map((line) => line.split(',')[0]);

  await fc.assert(
    fc.asyncProperty(filters, async (filter) => {
      const query = new URLSearchParams({ ...filter }).toString();
      const kept = games.filter((game) => isKept(game, filter));
      const ids = kept.map(({ id }) => id);
      expect((await api.all(`/v1/games?limit=4&${query}`)).map(({ id }) => id)).toEqual(ids);
      expect(await column(`/v1/exports/games?${query}`)).toEqual(ids);
      expect(await column(`/v1/exports/rolls?${query}`)).toEqual(
        kept.flatMap((game) => (game.isPlayed ? game.players.map(() => game.id) : [])),
      );

      const { player, from = '2026-01-01', to = '2027-01-01' } = filter;
      const { id } = players.find((known) => known.name === player);
      const played = games.filter((game) => game.isPlayed && isKept(game, { player, from, to }));
      expect(
        await api.read(`/v1/players/${id}/stats?visibility=public&from=${from}&to=${to}`),
      ).toMatchObject({
        played: played.length,
        won: played.filter(({ winner }) => winner === player).length,
      });
    }),
    { seed: 15, numRuns: 30 },
  );
});
