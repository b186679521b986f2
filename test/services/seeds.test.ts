import { expect, it } from 'vitest';
import { Seeds } from '../../src/services/core/seeds.js';

it('gives seeds of 32 bytes that share no part, across many draws from the generator', () => {
  const seeds = new Seeds();
  const drawn = Array.from({ length: 1_000 }, () => seeds.next());
  expect(drawn.filter((seed) => !/^[0-9a-f]{64}$/.test(seed))).toEqual([]);
  expect(new Set(drawn.flatMap((seed) => seed.match(/.{16}/g))).size).toBe(4_000);
});
