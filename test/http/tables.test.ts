import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';

const NEVER = 600_000;
const EASY = { bot: 'easy' };

const sum = (amounts) => amounts.reduce((total, amount) => total + amount);

describe('a table', () => {
  it('is finished by its only holder once a hand is complete, and the largest stack wins', async () => {
    const api = await openApi();
    const game = await api.create({ type: 'texas-holdem' });
    await api.move(game, { type: 'fold' });
    expect(bodyOf(await api.write(game, 'quit'))).toMatchObject({
      status: 'finished',
      state: { stacks: [1_005, 995] },
      outcome: { result: 'win', winners: [0], reason: 'quit' },
    });
  });

  it('ends when no person is left, with every chip in a stack', async () => {
    const api = await openApi({ botDelayMs: NEVER });
    const game = await api.create({ type: 'texas-holdem', players: ['John', EASY, EASY] });
    const { outcome, state } = bodyOf(await api.write(game, 'quit', { seat: 0 }));
    expect(outcome).toMatchObject({
      reason: 'no-person-left',
      places: [3, expect.any(Number), expect.any(Number)],
    });
    expect([state.stacks[0], sum(state.stacks)]).toEqual([995, 3_000]);
  });

  it('takes a legal move as it is, and keeps it without its limits', async () => {
    const api = await openApi();
    const game = await api.create({ type: 'texas-holdem' });
    const raise = game.you.legal.find(({ type }) => type === 'raise');
    expect(raise).toEqual({ type: 'raise', to: 20, min: 20, max: 1_000 });
    await api.move(game, raise);
    expect((await api.all(`/v1/games/${game.id}/history`))[1].move).toEqual({
      type: 'raise',
      to: 20,
    });
  });

  it.each([
    ['texas-holdem', 'raise', 'to'],
    ['omaha', 'raise', 'to'],
    ['three-card-poker', 'bet', 'ante'],
    ['blackjack', 'bet', 'amount'],
    ['slots', 'spin', 'amount'],
  ])('of %s moves no chip for a bad amount', async (type, moveType, field) => {
    const api = await openApi();
    const players = ['John', ...(moveType === 'raise' ? ['Tom'] : [])];
    const { token, ...game } = await api.create({ type, players, options: { buyIn: 100 } });
    const bet = (amount) =>
      api.write({ id: game.id, token }, 'moves', { move: { type: moveType, [field]: amount } });
    for (const amount of ['ten', '10', -5, 12.5, null, undefined])
      expectInvalid(await bet(amount), `move.${field}`);
    expectProblem(await bet(0), 422, 'illegal-move');
    expectProblem(await bet(1_000), 422, 'illegal-move', {
      reason: 'insufficient-chips',
      detail: expect.stringMatching(/^You have 100 chips.* 1,000/),
    });
    expect(await api.read(`/v1/games/${game.id}`, { token })).toEqual(game);
  });

  it.each([
    [{ type: 'slots', players: ['John'], clock: { moveSeconds: 5 } }, 'clock'],
    [{ type: 'slots', players: [EASY] }, 'players.0.bot'],
    [{ type: 'blackjack', players: ['John'], options: { buyIn: 5 } }, 'options.buyIn'],
    [{ type: 'omaha', players: ['John', 'Tom'], clock: { initialSeconds: 60 } }, 'clock'],
  ])('is refused for %j', async (order, path) => {
    expectInvalid(await (await openApi()).post('/v1/games', order), path);
  });

  it.each(['texas-holdem', 'three-card-poker', 'blackjack'])(
    'of %s loses a seat that times out three times running',
    async (type) => {
      let now = Date.now();
      const api = await openApi({ now: () => now });
      const { john, tom } = await api.playApart({ type, clock: { moveSeconds: 60 } });
      let game = tom;
      while (game.outcome === null) {
        now += 61_000;
        await api.write(john, 'moves', { move: { type: 'nothing' } });
        game = await api.read(`/v1/games/${john.id}`);
      }
      const timeouts = (await api.all(`/v1/games/${john.id}/history`)).filter(
        ({ kind }) => kind === 'timeout',
      );
      expect(
        Math.max(...[0, 1].map((seat) => timeouts.filter((entry) => entry.seat === seat).length)),
      ).toBe(3);
      expect(game.status).toBe('finished');
    },
  );
});
