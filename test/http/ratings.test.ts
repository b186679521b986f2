import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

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
