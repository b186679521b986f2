import { expect, test } from 'vitest';
import { readArguments } from '../bench/support/arguments.js';

test('a benchmark keeps its own number of games when none is given', () => {
  const { part, options } = readArguments(['scrabble']);
  expect(part).toBe('scrabble');
  expect(options.games).toBeUndefined();
});

test('--games sets the number of games', () => {
  const { options } = readArguments(['scale', '--postgres', '--games', '200000']);
  expect(options).toMatchObject({ games: 200_000, onPostgres: true });
});
