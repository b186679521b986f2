import { expect, it } from 'vitest';
import { engine } from '../../../src/domain/games/blackjack/engine.js';
import { blackjack as rules } from '../../../src/domain/games/blackjack/rules.js';
import { LEVELS } from '../../../src/domain/core/engine.js';
import { observationOf } from '../../../src/domain/core/view.js';
import { playOut, seededRandom } from '../../support/engines.js';
import { tableWith } from './table.js';

const seenAt = ({ options, state }) => observationOf(rules, options, state, 0);

function holding(hand, up, options = {}) {
  const [first, second, ...draws] = hand.split(' ');
  const table = tableWith([first, up, second, '5', ...draws].join(' '), options).play(10);
  if (up === 'A') table.play('decline');
  return seenAt(table.play(...draws.map(() => 'hit')));
}

it.each([
  ['T 2', '3', 'hit'],
  ['T 2', '4', 'stand'],
  ['T 3', '2', 'stand'],
  ['T 6', '7', 'hit'],
  ['T 7', 'A', 'stand'],
  ['6 5', 'T', 'double'],
  ['6 5', 'A', 'hit'],
  ['6 5', 'A', 'double', { hitSoft17: true }],
  ['6 5', 'T', 'hit', { buyIn: 10 }],
  ['5 4', '2', 'hit'],
  ['5 4', '2', 'double', { decks: 2 }],
  ['5 3', '6', 'double', { decks: 1 }],
  ['A 7', '2', 'stand'],
  ['A 7', '3', 'double'],
  ['A 7', '9', 'hit'],
  ['A 7', 'A', 'stand', { decks: 1 }],
  ['A 3 4', '3', 'stand'],
  ['A 2 4', '3', 'hit'],
  ['A 8', '6', 'stand'],
  ['A 8', '6', 'double', { hitSoft17: true }],
  ['A A', 'A', 'split'],
  ['8 8', 'T', 'split', { surrender: true }],
  ['8 8', 'A', 'surrender', { surrender: true, hitSoft17: true }],
  ['9 9', '7', 'stand'],
  ['9 9', '8', 'split'],
  ['5 5', '6', 'double'],
  ['K T', '6', 'stand'],
  ['7 7', 'T', 'stand', { decks: 1 }],
  ['T 6', '9', 'surrender', { surrender: true }],
  ['T 5', 'T', 'surrender', { surrender: true }],
  ['T 5', 'A', 'hit', { surrender: true }],
  ['T 7', 'A', 'surrender', { surrender: true, hitSoft17: true }],
])('plays %s against %s: %s', (hand, up, type, options = {}) => {
  const seen = holding(hand, up, options);
  expect(engine.choose(seen, 'hard')).toEqual({ type });
  expect(engine.hint(seen)).toEqual({
    move: { type },
    reason: expect.stringMatching(/^You have /),
  });
});

it('hints at the smallest bet and at no insurance', () => {
  const table = tableWith('T A K 5');
  expect(engine.hint(seenAt(table)).move).toEqual({ type: 'bet', amount: 10 });
  expect(engine.hint(seenAt(table.play(10))).move).toEqual({ type: 'insurance', take: false });
});

it("makes a casual player's and a beginner's mistakes", () => {
  expect(engine.choose(holding('A 6', '4'), 'medium').type).toBe('stand');
  expect(engine.choose(holding('6 5', '6'), 'medium').type).toBe('double');
  expect(engine.choose(holding('6 5', '6'), 'easy').type).toBe('hit');
  expect(engine.choose(holding('K T', '6'), 'easy').type).toBe('split');
});

it('makes only legal moves at every level, down to its last chips', async () => {
  const random = seededRandom('levels');
  const players = LEVELS.map((level) => (seen) => engine.choose(seen, level, random));
  for (let game = 0; game < 30; game += 1) {
    const options = { buyIn: 45, maxBet: 25, hands: 40, surrender: true, decks: 1 + (game % 8) };
    const { outcome } = await playOut(rules, options, players, random);
    expect(['hands-played', 'out-of-chips']).toContain(outcome.reason);
  }
});
