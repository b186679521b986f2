import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { releasedMigrations } from '../../src/store/core/migrations.js';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { databaseUrlOf, POSTGRES_URL, query } from '../support/database.js';

const RATED = {
  type: 'tic-tac-toe',
  players: [{ me: true }, { open: true }],
  rated: true,
  clock: { moveSeconds: 600 },
};

it('gives a game of pure luck no rating', async () => {
  const api = await openApi();
  expectInvalid(
    await api.post('/v1/games', { ...RATED, type: 'dice' }, await api.signUp('Ann')),
    'rated',
  );
});

describe('a rated game', () => {
  async function openClub() {
    const api = await openApi();
    const [ann, bea] = [await api.signUp('Ann'), await api.signUp('Bea')];
    const start = async (terms) =>
      api.join(await api.create({ ...RATED, ...terms }, ann), undefined, bea.token);
    const ratingOf = async (account) => (await api.read('/v1/me', account)).ratings[0];
    return { api, ann, bea, start, ratingOf };
  }

  it('needs a clock, real play and accounts', async () => {
    const { api, ann } = await openClub();
    const create = (terms) => api.post('/v1/games', { ...RATED, ...terms }, ann);
    expectInvalid(await create({ clock: undefined }), 'clock');
    expectInvalid(await create({ options: { preset: { cells: [4] } } }), 'rated');
    expectInvalid(await create({ players: [{ me: true }, 'Tom'] }), 'players.1');
    expectInvalid(
      await api.post(`/v1/games/${bodyOf(await create(), 201).id}/join`, { name: 'Tom' }),
      'name',
    );
  });

  it('moves both ratings when it ends, and an unrated one moves none', async () => {
    const { api, ann, bea, start, ratingOf } = await openClub();
    await api.write(await start({ rated: false }), 'quit');
    expect(await ratingOf(ann)).toBeUndefined();
    await api.write(await start(), 'quit');

    // Weng and Lin's update for two newcomers, with beta 25/6 and tau 25/300.
    const variance = (25 / 3) ** 2 + (25 / 300) ** 2;
    const gain = variance / Math.sqrt(2 * variance + 2 * (25 / 6) ** 2) / 2;
    expect(await ratingOf(ann)).toMatchObject({
      type: 'tic-tac-toe',
      games: 1,
      mu: expect.closeTo(25 + gain, 6),
    });
    expect(await ratingOf(bea)).toMatchObject({ mu: expect.closeTo(25 - gain, 6) });
    expect(await api.all('/v1/leaderboards/tic-tac-toe?limit=1')).toMatchObject([
      { rank: 1, name: 'Ann', kind: 'account', rating: (await ratingOf(ann)).rating },
      { rank: 2, name: 'Bea', rating: (await ratingOf(bea)).rating },
    ]);
  });

  it("moves a person's rating against a bot, whose own stays, and gives no hints", async () => {
    const { api, ann, ratingOf } = await openClub();
    const ratings = [];
    for (let count = 0; count < 2; count += 1) {
      const { id } = await api.create({ ...RATED, players: [{ me: true }, { bot: 'hard' }] }, ann);
      expectProblem(await api.get(`/v1/games/${id}/hint`, ann), 403, 'forbidden');
      const { outcome } = bodyOf(await api.write({ id, token: ann.token }, 'quit'));
      expect(outcome).toMatchObject({ winners: [1], reason: 'resigned' });
      ratings.push((await api.all('/v1/leaderboards/tic-tac-toe?kind=bot'))[0].rating);
    }
    expect(ratings).toEqual([2080, 2080]);
    expect((await ratingOf(ann)).mu).toBeLessThan(25);
  });

  it('is all that the leaderboard counts', async () => {
    const { api, start } = await openClub();
    await api.write(await start({ rated: false }), 'quit');
    await api.write(await start(), 'quit');
    expect(await api.all('/v1/leaderboards/tic-tac-toe')).toMatchObject([
      { name: 'Ann', played: 1, won: 1, drawn: 0, lost: 0 },
      { name: 'Bea', played: 1, won: 0, drawn: 0, lost: 1 },
    ]);
  });

  it('of before records were kept is counted by the migration', async () => {
    const { api, ann, bea, start } = await openClub();
    await api.write(await start({ rated: false }), 'quit');
    await api.write(await start(), 'quit');
    const { id } = await start();
    for (const [turn, cell] of [0, 4, 8, 1, 7, 6, 2, 5, 3].entries())
      await api.move({ id, token: (turn % 2 === 0 ? ann : bea).token }, { type: 'place', cell });

    const { sql } = releasedMigrations(POSTGRES_URL ? 'postgresql' : 'sqlite').find(({ name }) =>
      name.endsWith('fair_shares'),
    );
    const recount = `UPDATE "Rating" SET won = 0, drawn = 0, lost = 0; ${sql.slice(sql.indexOf('UPDATE "Rating"'))}`;
    if (POSTGRES_URL) await query(databaseUrlOf(api.file), recount);
    else new Sqlite(api.file).exec(recount).close();
    expect(await api.all('/v1/leaderboards/tic-tac-toe')).toMatchObject([
      { name: 'Ann', played: 2, won: 1, drawn: 1, lost: 0 },
      { name: 'Bea', played: 2, won: 0, drawn: 1, lost: 1 },
    ]);
  });

  it.each([
    { type: 'texas-holdem', options: { hands: 1 } },
    { type: 'scrabble', options: { dictionary: 'none' } },
  ])('of $type with $options is created unrated, and says why', async (terms) => {
    const { api, ann, bea, start, ratingOf } = await openClub();
    const game = await start(terms);
    const unrated = { rated: false, unratedReason: expect.stringMatching(/hands|dictionary/) };
    expect(game).toMatchObject(unrated);
    await api.restart();
    expect(bodyOf(await api.write(game, 'quit'))).toMatchObject(unrated);
    expect([await ratingOf(ann), await ratingOf(bea)]).toEqual([undefined, undefined]);
    expect(bodyOf(await api.write(game, 'rematch'), 201)).toMatchObject(unrated);

    const match = { ...terms, rated: true, clock: RATED.clock };
    expect(bodyOf(await api.post('/v1/matchmaking', match, ann), 201)).toMatchObject(unrated);
  });

  it('counts each of several that end at once', async () => {
    const together = await openClub();
    const games = [await together.start(), await together.start(), await together.start()];
    await Promise.all(games.map((game) => together.api.write(game, 'quit')));

    const inTurn = await openClub();
    for (let count = 0; count < 3; count += 1) await inTurn.api.write(await inTurn.start(), 'quit');
    expect(await together.ratingOf(together.ann)).toEqual({
      ...(await inTurn.ratingOf(inTurn.ann)),
      games: 3,
    });
  });
});
