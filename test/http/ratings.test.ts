import { describe, expect, it, onTestFinished } from 'vitest';
import { dice } from '../../src/domain/dice/rules.js';
import { bodyOf, expectInvalid, openApi } from '../support/api.js';

const RATED = { players: [{ me: true }, { open: true }], rated: true, clock: { moveSeconds: 600 } };

it('gives a game of pure luck no rating', async () => {
  const api = await openApi();
  expectInvalid(await api.post('/v1/games', RATED, await api.signUp('Ann')), 'rated');
});

describe('a rated game', () => {
  async function openClub() {
    Object.assign(dice, { isPureLuck: false });
    onTestFinished(() => void Object.assign(dice, { isPureLuck: true }));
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
    expectInvalid(await create({ options: { dice: 'manual' } }), 'rated');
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
      type: 'dice',
      games: 1,
      mu: expect.closeTo(25 + gain, 6),
    });
    expect(await ratingOf(bea)).toMatchObject({ mu: expect.closeTo(25 - gain, 6) });
    expect(await api.all('/v1/leaderboards/dice?limit=1')).toMatchObject([
      { rank: 1, name: 'Ann', kind: 'account', rating: (await ratingOf(ann)).rating },
      { rank: 2, name: 'Bea', rating: (await ratingOf(bea)).rating },
    ]);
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
