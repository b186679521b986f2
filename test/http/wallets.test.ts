import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bodyOf, expectInvalid, expectProblem, openApi } from '../support/api.js';
import { expectSoundLedger } from '../support/wallets.js';

const ME = { me: true };
const OPEN = { open: true };
const NEVER = 600_000;

async function accountOn(api, name = 'Ann') {
  const { token } = await api.signUp(name);
  const order = (type, players, options) => ({ type, players, options, wallet: true });
  return {
    token,
    me: () => api.read('/v1/me', { token }),
    ledger: () => api.all('/v1/me/ledger?limit=7', { token }),
    topUp: (key) => api.post('/v1/me/top-up', undefined, { token, key }),
    ask: (...terms) => api.post('/v1/games', order(...terms), { token }),
    open: async (...terms) => ({ ...(await api.create(order(...terms), { token })), token }),
  };
}

const changesOf = async (account) =>
  (await account.ledger()).toReversed().map(({ kind, amount }) => [kind, amount]);

describe('a wallet', () => {
  it('starts with 10,000 chips, pays a buy-in, and gets the stack back after a restart', async () => {
    const api = await openApi();
    const ann = await accountOn(api);
    const game = await ann.open('slots', [ME], { buyIn: 600 });
    expect(game.wallet).toBe(true);
    expect(await ann.me()).toMatchObject({ chips: 9_400, chipsAtTables: 600 });

    await api.restart();
    const [stack] = (await api.move(game, { type: 'spin', amount: 50 })).state.stacks;
    expect(bodyOf(await api.write(game, 'quit'))).toMatchObject({
      status: 'finished',
      outcome: { result: 'none' },
    });
    expect(await changesOf(ann)).toEqual([
      ['opening', 10_000],
      ['buy-in', -600],
      ['cash-out', stack],
    ]);
    expect(await ann.me()).toMatchObject({ chips: 9_400 + stack, chipsAtTables: 0 });
  });

  it('is not touched by a table with chips of its own', async () => {
    const api = await openApi();
    const ann = await accountOn(api);
    await api.create({ type: 'slots', players: [ME] }, ann);
    expect(await ann.me()).toMatchObject({ chips: 10_000, chipsAtTables: 0 });
  });

  it('refuses a buy-in above it, at a create, a join, a match and a rematch', async () => {
    const api = await openApi();
    const [ann, bea] = [await accountOn(api), await accountOn(api, 'Bea')];
    const ended = await bea.open('slots', [ME], { buyIn: 6_000 });
    await api.write(ended, 'quit');
    await bea.open('slots', [ME], { buyIn: 9_900 });
    const table = await ann.open('texas-holdem', [ME, OPEN]);

    for (const answer of [
      await bea.ask('slots', [ME]),
      await api.post(`/v1/games/${table.id}/join`, undefined, bea),
      await api.post('/v1/matchmaking', { type: 'omaha', wallet: true }, bea),
      await api.write(ended, 'rematch'),
    ]) {
      expectProblem(answer, 422, 'illegal-move', {
        reason: 'insufficient-chips',
        detail: expect.stringContaining('has 100 chips'),
      });
    }
    expect(await api.read(`/v1/games/${table.id}`)).toMatchObject({ version: 0 });
    expect(await api.all('/v1/games')).toHaveLength(3);
    expect((await bea.me()).chips).toBe(100);
  });

  it('is for accounts at tables, without practice or house rules', async () => {
    const api = await openApi();
    const ann = await accountOn(api);
    expectInvalid(await ann.ask('blackjack', [ME, 'Tom']), 'players.1');
    expectInvalid(await ann.ask('chess', [ME, OPEN]), 'wallet');
    expectInvalid(await ann.ask('blackjack', [ME], { preset: { shoe: ['As'] } }), 'wallet');
    expectInvalid(await ann.ask('blackjack', [ME], { decks: 1 }), 'wallet');
    const withBots = [{ bot: 'easy' }, { bot: 'easy' }, ME];
    expectInvalid(
      await ann.ask('texas-holdem', withBots, { ante: 900, anteBy: 'big-blind' }),
      'wallet',
    );
    expectInvalid(await ann.ask('omaha', withBots, { smallBlind: 450, bigBlind: 900 }), 'wallet');
    const table = await ann.open('blackjack', [ME, OPEN]);
    expectInvalid(await api.post(`/v1/games/${table.id}/join`, { name: 'Tom' }), 'name');
  });

  it('gets the whole buy-in back from a table that never started, blinds and all', async () => {
    const api = await openApi();
    const [ann, bea] = [await accountOn(api), await accountOn(api, 'Bea')];
    const table = await ann.open('texas-holdem', [ME, OPEN, OPEN]);
    await api.write(await api.join(table, undefined, bea.token), 'quit');
    await api.write(table, 'quit');
    for (const account of [ann, bea])
      expect(await changesOf(account)).toEqual([
        ['opening', 10_000],
        ['buy-in', -1_000],
        ['cash-out', 1_000],
      ]);
  });

  it('loses what was bet in a hand that its owner leaves, to those who stay', async () => {
    const api = await openApi();
    const [ann, bea] = [await accountOn(api), await accountOn(api, 'Bea')];
    const table = await ann.open('texas-holdem', [ME, OPEN]);
    const seat = await api.join(table, undefined, bea.token);
    await api.move(seat, { type: 'call' });
    await api.write(seat, 'quit');
    expect([(await ann.me()).chips, (await bea.me()).chips]).toEqual([10_010, 9_990]);
  });

  it('gets exactly the stack that a finished hand shows, at a table that deals when ready', async () => {
    const api = await openApi();
    const [ann, bea] = [await accountOn(api), await accountOn(api, 'Bea')];
    const options = { smallBlind: 250, bigBlind: 500, buyIn: 5_000, deal: 'when-ready' };
    const anns = await ann.open('texas-holdem', [ME, OPEN], options);
    const beas = { id: anns.id, token: bea.token };
    bodyOf(await api.write(beas, 'join'));
    // Bea has the small blind, and would post the big one next.
    expect((await api.move(beas, { type: 'fold' })).state.stacks).toEqual([5_250, 4_750]);
    await api.restart();
    await api.move(anns, { type: 'ready' });
    bodyOf(await api.write(beas, 'quit'));
    expect((await changesOf(bea)).at(-1)).toEqual(['cash-out', 4_750]);
    expect((await changesOf(ann)).at(-1)).toEqual(['cash-out', 5_250]);
  });

  it('is topped up to 1,000 once, and only when the tables hold less too', async () => {
    const api = await openApi({ botDelayMs: NEVER });
    const ann = await accountOn(api);
    const table = await ann.open('texas-holdem', [{ bot: 'easy' }, ME], { buyIn: 9_700 });
    await api.move(table, { type: 'raise', to: 9_600 });
    expectProblem(await ann.topUp(), 422, 'illegal-move', { reason: 'enough-chips' });

    expect(bodyOf(await api.write(table, 'quit')).status).toBe('abandoned');
    const key = randomUUID();
    const answers = await Promise.all([ann.topUp(key), ann.topUp(key), ann.topUp(key)]);
    expect(answers.map((answer) => bodyOf(answer).chips)).toEqual([1_000, 1_000, 1_000]);
    expect((await changesOf(ann)).slice(2)).toEqual([
      ['cash-out', 100],
      ['top-up', 600],
    ]);
  });

  it('pays for three of ten buy-ins of 3,000 that race', async () => {
    const api = await openApi();
    const ann = await accountOn(api);
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => ann.ask('slots', [ME], { buyIn: 3_000 })),
    );
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(3);
    expect(await ann.me()).toMatchObject({ chips: 1_000, chipsAtTables: 9_000 });
  });

  it('equals its ledger, and two players lose no chip between them, whatever races', async () => {
    const api = await openApi();
    const action = fc.record({
      who: fc.nat(1),
      kind: fc.constantFrom('open', 'join', 'join', 'move', 'move', 'quit'),
      pick: fc.nat(),
    });
    let serial = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(action, { minLength: 3, maxLength: 5 }), { minLength: 8, maxLength: 8 }),
        async (waves) => {
          const accounts = [
            await accountOn(api, `Ann ${(serial += 1)}`),
            await accountOn(api, `Bea ${serial}`),
          ];
          const ids = [];
          async function act({ who, kind, pick }) {
            const { token, ask } = accounts[who];
            if (kind === 'open' || ids.length === 0) {
              const { status, body } = await ask('texas-holdem', [ME, OPEN], { buyIn: 3_000 });
              return status === 201 && ids.push(body.id);
            }
            const game = { id: ids[pick % ids.length], token };
            if (kind !== 'move') return api.write(game, kind);
            const legal = (await api.read(`/v1/games/${game.id}`, game)).you?.legal ?? [];
            return (
              legal.length > 0 && api.write(game, 'moves', { move: legal[pick % legal.length] })
            );
          }
          for (const wave of waves) await Promise.all(wave.map(act));

          const profiles = await Promise.all(accounts.map(({ me }) => me()));
          expect(
            profiles.reduce((sum, { chips, chipsAtTables }) => sum + chips + chipsAtTables, 0),
          ).toBe(20_000);
          for (const [index, { chips }] of profiles.entries())
            expectSoundLedger(await accounts[index].ledger(), chips);
        },
      ),
      { seed: 20, numRuns: 10 },
    );
  });
});
