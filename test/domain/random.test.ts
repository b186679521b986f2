import { expect, it } from 'vitest';
import { commitmentOf, randomFor } from '../../src/domain/core/random.js';

// The expected values come from Python's hmac and hashlib.
const SEED = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';

const draw = (random, count, bound) => Array.from({ length: count }, () => random.below(bound));
const dice = (random, count) => draw(random, count, 6).map((number) => number + 1);

it("commits to the seed's bytes", () => {
  expect(commitmentOf(SEED)).toBe(
    '630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd',
  );
});

it('draws on into the next block', () => {
  expect(dice(randomFor(SEED, 1, null), 12)).toEqual([5, 1, 6, 6, 4, 4, 6, 5, 4, 1, 2, 4]);
});

it('stirs in entropy as UTF-8', () => {
  expect(dice(randomFor(SEED, 7, 'żółw'), 4)).toEqual([5, 5, 2, 3]);
});

it('skips the words that would favour small numbers', () => {
  expect(draw(randomFor(SEED, 1, null), 5, 2 ** 31 + 1)).toEqual([
    1198534912, 1365654114, 60694095, 1431048329, 1242897945,
  ]);
});
