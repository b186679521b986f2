import { expect, it } from 'vitest';
import { observationOf } from '../../../src/domain/core/view.js';
import { engine } from '../../../src/domain/games/blackjack/engine.js';
import { drawChances, Prospects } from '../../../src/domain/games/blackjack/prospects.js';
import { blackjack as rules } from '../../../src/domain/games/blackjack/rules.js';
import { DEFAULT_RULES } from '../../../src/domain/games/blackjack/schemas.js';
import { moveOf, stacked, tableWith } from './table.js';

// The published returns for an infinite deck, where the dealer stands on soft 17.
it.each([
  ['stand', 'T 6', 10, -0.5404],
  ['hit', 'T 6', 10, -0.5398],
  ['stand', 'T T', 6, 0.704],
  ['double', '6 5', 6, 0.6674],
  ['hit', 'A 7', 9, -0.1007],
])('gives the return of a %s with %s against %i', (play, cards, up, gain) => {
  const prospects = new Prospects(drawChances(1, []), up, DEFAULT_RULES);
  expect(prospects.of(play, stacked(cards)).gain).toBeCloseTo(gain, 3);
});

function judged(shoe, word) {
  const { options, state } = tableWith(shoe).play(10);
  return engine.judge(observationOf(rules, options, state, 0), moveOf(word));
}

it('marks hitting 20, and not the right play that loses', () => {
  expect(judged('T 6 T 5 A', 'hit')).toMatchObject({
    mark: 'blunder',
    best: { move: { type: 'stand' } },
  });
  expect(judged('T 7 6 T T', 'hit')).toMatchObject({ mark: null, comment: null });
});

it('judges alike whatever lies in the hole or comes next', () => {
  expect(judged('T 9 5 T 6', 'stand')).toEqual(judged('T 9 5 2 T', 'stand'));
});

it('sets insurance beside its price', () => {
  expect(judged('9 A 9 T', 'insure')).toMatchObject({
    price: 0.333,
    odds: { win: 0.311 },
    mark: 'inaccuracy',
    best: { move: { take: false } },
  });
});
