import { expect, it } from 'vitest';
import { botOf } from '../../src/cli/table-options.js';

it.each([
  [' Hard ', { bot: 'hard' }],
  ['expert:1800', { bot: 'expert', elo: 1800 }],
  ['Expert : 1800 ', { bot: 'expert', elo: 1800 }],
])('reads --bot "%s"', (typed, order) => {
  expect(botOf(typed, ['hard', 'expert'])).toEqual(order);
});

it.each(['expert:', 'expert:strong', 'expert:1800:2'])('refuses --bot %s', (typed) => {
  expect(() => botOf(typed)).toThrow(/such as expert:1800/);
});
