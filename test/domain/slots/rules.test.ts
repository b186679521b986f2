import { expect, it } from 'vitest';
import { slots } from '../../../src/domain/games/slots/rules.js';

const stoppingAt = (...stops) => ({ below: () => stops.shift() });
const stateWith = (options) =>
  slots.setup(slots.schemas.options.parse(options), 1, stoppingAt()).state;
const spin = (state, amount, ...stops) =>
  slots.apply(state, 0, { type: 'spin', amount }, stoppingAt(...stops));

it('returns what its description states, over every way that the reels can stop', () => {
  const state = stateWith({});
  const stops = [...slots.view(state, 0).strip.keys()];
  const payouts = stops.flatMap((first) =>
    stops.flatMap((second) =>
      stops.map((third) => spin(state, 1, first, second, third).state.lastSpin.payout),
    ),
  );
  const percent = (100 * payouts.reduce((sum, payout) => sum + payout)) / payouts.length;
  expect(Number(/exactly ([\d.]+)%/.exec(slots.description)[1])).toBe(percent);
  expect(percent).toBeGreaterThanOrEqual(94);
  expect(percent).toBeLessThanOrEqual(97);
});

it.each([
  [[0, 0, 0], 'Spin 1 for 10: seven seven seven: three sevens, pays 2,000. Ann has 2,990'],
  [[1, 2, 5], 'Spin 1 for 10: cherry lemon cherry: two cherries, pays 20. Ann has 1,010'],
  [[0, 0, 1], 'Spin 1 for 10: seven seven cherry: no prize. Ann has 990'],
])('settles the stops %j', (stops, line) => {
  const [event] = spin(stateWith({}), 10, ...stops).events;
  expect(slots.describe(event, ['Ann'], false)).toEqual([line]);
});

it.each([
  [4, 'bet-too-small', 'from 5 to 50'],
  [51, 'bet-too-large', 'from 5 to 50'],
  [1_000, 'insufficient-chips', 'You have 100 chips; you cannot bet 1,000'],
])('refuses a stake of %i', (amount, reason, detail) => {
  expect(spin(stateWith({ minBet: 5, maxBet: 50, buyIn: 100 }), amount)).toMatchObject({
    reason,
    detail: expect.stringContaining(detail),
  });
});

it('ends with no result once the smallest stake cannot be paid', () => {
  const { state } = spin(stateWith({ minBet: 5, buyIn: 9 }), 5, 0, 1, 2);
  expect(slots.status(state).outcome).toMatchObject({ result: 'none', reason: 'out-of-chips' });
});
