import { expect, it } from 'vitest';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { engine } from '../../../src/domain/games/three-card-poker/engine.js';
import { threeCardPoker as rules } from '../../../src/domain/games/three-card-poker/rules.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { playOut, seededRandom } from '../../support/engines.js';

const random = seededRandom('three cards');

function observation(hand = '') {
  const options = rules.schemas.options.parse(
    hand ? { preset: { holeCards: [hand.split(' ')] } } : {},
  );
  const { state } = rules.setup(options, 1, random);
  const now = hand ? rules.apply(state, 0, { type: 'bet', ante: 10 }, random).state : state;
  return observationOf(rules, options, now, 0);
}

it.each([
  ['Js Th 8d', ['play', 'fold', 'fold']],
  ['Qs 6h 3d', ['play', 'play', 'fold']],
  ['Qs 6h 4d', ['play', 'play', 'play']],
])('decides on %s by level, and hints as hard plays', (hand, types) => {
  const seen = observation(hand);
  expect(LEVELS.map((level) => engine.choose(seen, level, random).type)).toEqual(types);
  expect(engine.hint(seen).move.type).toBe(types[2]);
});

it('bets on Pair Plus always, sometimes and never, by level', () => {
  const sideBets = (level) =>
    new Set(Array.from({ length: 40 }, () => engine.choose(observation(), level, random).pairPlus));
  expect(LEVELS.map(sideBets)).toEqual([
    new Set([10]),
    new Set([10, undefined]),
    new Set([undefined]),
  ]);
});

it('hints at the smallest ante, with no odds before the deal', () => {
  expect(engine.hint(observation())).toEqual({
    move: { type: 'bet', ante: 10 },
    reason: expect.stringContaining('skip Pair Plus'),
  });
});

it('gives exact odds over the 18,424 hands of the dealer', () => {
  // Only the same hand in another suit ties with the best.
  expect(engine.hint(observation('As Ks Qs')).odds.tie).toBe(3 / 18_424);
  expect(engine.hint(observation('As Ks Qs')).odds.win).toBeCloseTo(18_421 / 18_424, 12);
  // Three aces lose to the 48 straight flushes, less A-K-Q and A-2-3 in three suits.
  expect(engine.hint(observation('As Ah Ad')).odds.win).toBeCloseTo(1 - 42 / 18_424, 12);
});

it.each(LEVELS)('makes only legal moves as %s, down to its last chips', async (level) => {
  const bot = (seen) => engine.choose(seen, level, random);
  const { outcome } = await playOut(rules, { buyIn: 45 }, [bot, bot, bot], random);
  expect(outcome.reason).toBe('out-of-chips');
});
