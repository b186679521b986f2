import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { countOf } from '../../../src/domain/games/blackjack/hand.js';
import { blackjack as rules } from '../../../src/domain/games/blackjack/rules.js';
import { DECK } from '../../../src/domain/games/cards/card.js';
import { seatsToAct } from '../../../src/domain/core/entries.js';
import { shuffled } from '../../../src/domain/core/random.js';
import { tableOf, transcriptOf } from '../../../src/domain/core/transcript.js';
import { play } from '../../../src/domain/core/turns.js';
import { accepted, newGame, ENTRY_CONTEXT } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';
import { moveOf, stacked, tableWith } from './table.js';

it.each([
  ['4 A A 8', 14, false],
  ['A A K', 12, false],
  ['A A A 7', 20, true],
  ['A A 9', 21, true],
])('counts %s as %i', (cards, total, soft) => {
  expect(countOf(stacked(cards))).toEqual({ total, soft });
});

const SURRENDER = { surrender: true };

// A shoe reads: the seat's card, the up card, the seat's card, the hole card, the draws.
it.each([
  ['a higher total wins 1:1', 'T T K 9', [10, 'stand'], 10],
  ['a lower total loses', 'T T 8 9', [10, 'stand'], -10],
  ['equal totals push', 'T T 9 9', [10, 'stand'], 0],
  ['a dealer who busts loses', 'T T 2 6 K', [10, 'stand'], 10],
  ['a bust loses, whatever the dealer would draw', 'T T 6 6 K K', [10, 'hit'], -10],
  ['a natural pays 3:2, rounded down', 'A 9 K 9', [15], 22],
  ['two naturals push', 'A K K A', [10], 0],
  ['the dealer peeks under a ten', '5 K 6 A', [10], -10],
  ['A A 9 stands by itself, and is no natural', 'A 9 A 9 9', [10, 'hit'], 10],
  ['the dealer stands on soft 17', 'T 6 8 A 4', [10, 'stand'], 10],
  ['the dealer may hit soft 17', 'T 6 8 A 4', [10, 'stand'], -10, { hitSoft17: true }],
  ['the dealer never hits hard 17', 'T 7 8 T 4', [10, 'stand'], 10, { hitSoft17: true }],
  ['a double gets one card for twice the bet', '2 6 3 T 2 K', [10, 'double'], 20],
  ['a double can bust', 'T 6 3 T K', [10, 'double'], -20],
  ['a split hand may double', '8 7 8 T 3 T 9', [10, 'split', 'double', 'stand'], 30],
  ['a king and a ten split, and their 21 is no natural', 'K 7 T T A A', [10, 'split'], 20],
  ['split aces get one card, and are not split again', 'A 7 A T A K', [10, 'split'], 0],
  ['insurance costs half, rounded down, and pays 2:1', 'T A 9 K', [15, 'insure'], -1],
  ['insurance is lost without a blackjack', 'T A 9 7', [10, 'insure', 'stand'], 5],
  ['an insured natural wins even money', 'A A K K', [10, 'insure'], 10],
  ['the dealer peeks under an ace', 'T A 9 K', [10, 'decline'], -10],
  ['a surrender returns half, rounded down', 'T T 6 9', [15, 'surrender'], -8, SURRENDER],
])('%s', (_rule, shoe, moves, net, options = {}) => {
  const table = tableWith(shoe, options).play(...moves);
  expect(table.view()).toMatchObject({
    hand: 2,
    phase: 'betting',
    stacks: [1000 + net],
    lastHand: { hand: 1, net: [net] },
  });
  expect(table.events.at(-1)).toEqual(table.view().lastHand);
});

it.each([
  ['bet-too-small', '2', [], 9],
  ['bet-too-large', '2', [], 501],
  ['insufficient-chips', '2', [], 101, { buyIn: 100 }],
  ['wrong-phase', '2', [], 'hit'],
  ['wrong-phase', '2 A 3 5', [10], 'hit'],
  ['wrong-phase', '2 9 3 5', [10], 'insure'],
  ['wrong-phase', '2 9 3 5', [10], 10],
  ['cannot-double', '2 9 3 5 4', [10, 'hit'], 'double'],
  ['cannot-split', '9 9 T 5', [10], 'split'],
  ['too-many-hands', '8 9 8 5 8 8 8 8 8 8', [10, 'split', 'split', 'split'], 'split'],
  ['insufficient-chips', '8 9 8 5', [10], 'split', { buyIn: 19 }],
  ['insufficient-chips', '8 9 8 5', [10], 'double', { buyIn: 19 }],
  ['insufficient-chips', '8 A 8 5', [10], 'insure', { buyIn: 14 }],
  ['bet-too-small', '8 A 8 5', [1], 'insure', { minBet: 1 }],
  ['surrender-not-offered', 'T 9 6 5', [10], 'surrender'],
  ['cannot-surrender', 'T 9 2 5 4', [10, 'hit'], 'surrender', SURRENDER],
  ['cannot-surrender', '8 9 8 5 7 7', [10, 'split'], 'surrender', SURRENDER],
])('refuses with %s: shoe %s, after %j, %s', (reason, shoe, moves, move, options = {}) => {
  const table = tableWith(shoe, options).play(...moves);
  expect(table.attempt(move)).toMatchObject({ reason });
  expect(table.legal()).not.toContainEqual(moveOf(move));
});

describe('two seats', () => {
  const SHOE = 'T 9 A K 8 7';
  const dealt = () => tableWith(SHOE, { seats: 2 }).play(10, 20);

  it('bet and insure in any order, and play in turn', () => {
    const table = tableWith(SHOE, { seats: 2, hands: 1 });
    table.take(table.attempt(20, 1)).play(10);
    expect(table.toAct()).toEqual([0, 1]);
    expect(table.view()).toMatchObject({
      playerHands: [[{ cards: ['Ts', 'Ks'], bet: 10 }], [{ cards: ['9s', '8s'], bet: 20 }]],
      dealer: ['As', null],
    });
    table.take(table.attempt('decline', 1)).play('decline', 'stand');
    expect(table.view().activeHand).toEqual({ seat: 1, index: 0 });
    const { outcome } = rules.status(table.play('stand').state);
    expect(outcome).toMatchObject({ winners: [0], reason: 'hands-played' });
  });

  it.each([
    [[10], [990, 1000]],
    [
      [10, 20],
      [990, 980],
    ],
    [
      [10, 20, 'insure', 'decline'],
      [985, 980],
    ],
  ])('play on when one leaves after %j, forfeiting its bets', (moves, stacks) => {
    const table = tableWith(SHOE, { seats: 2 }).play(...moves);
    table.leave(0);
    expect(table.toAct()).toEqual([1]);
    expect(table.view().stacks).toEqual(stacks);
    expect(rules.table.staked(table.state, 0)).toBe(0);
  });

  it('are paid when the last to act leaves', () => {
    const table = dealt().play('decline', 'decline', 'stand').leave(1);
    expect(table.view().stacks).toEqual([1010, 980]);
  });

  it('decline insurance and stand when time is up', () => {
    const table = dealt().timeOut(0).timeOut(1).timeOut(0).timeOut(1);
    expect(table.view().stacks).toEqual([1010, 980]);
  });

  it('sit out when a bet is late, and no cards are dealt if all do', () => {
    const table = tableWith('T 9 K 8', { seats: 2 }).timeOut(0).timeOut(1);
    expect(table.toAct()).toEqual([0, 1]);
    table.timeOut(0).play(10, 'stand');
    expect(table.view().lastHand).toMatchObject({ hand: 1, stacks: [1000, 1010] });
  });

  it('take their bets back when the table closes, unless they forfeit', () => {
    const { state } = rules.table.close(dealt().play('insure', 'insure').state, [0], 'quit');
    expect(rules.view(state, null)).toMatchObject({ stacks: [985, 1000], dealer: [] });
  });
});

it('ends when nobody can pay the smallest bet', () => {
  const { state } = tableWith('T T 8 9', { buyIn: 19 }).play(10, 'stand');
  expect(rules.status(state).outcome.reason).toBe('out-of-chips');
});

describe('the shoe', () => {
  it('is the published shuffle of its decks', () => {
    const order = shuffled([...DECK, ...DECK], seededRandom('table'));
    const { playerHands, upCard } = tableWith(null, { decks: 2 }).play(10).events[2];
    expect([playerHands[0][0].cards, upCard]).toEqual([[order[0], order[2]], order[1]]);
  });

  it('is shuffled between hands, once three quarters are dealt', () => {
    const table = tableWith(null, { decks: 1 });
    while (table.view().hand < 40) {
      const { phase, cardsLeft, hand } = table.view();
      const step = table.attempt({ betting: 10, insurance: 'decline', playing: 'stand' }[phase]);
      const isDue = phase === 'betting' && (hand === 1 || cardsLeft <= 13);
      expect(step.events.some(({ type }) => type === 'shuffled')).toBe(isDue);
      table.take(step);
    }
  });

  it('never runs dry, and repeats a card only when the whole deck is on the table', () => {
    const ranks = '2 3 4 5 6 7 8';
    const table = tableWith(`${ranks} 9 ${ranks} 9 ${ranks.replaceAll(/\d/g, '$& $&')}`, {
      seats: 7,
      decks: 1,
      buyIn: 100_000,
    });
    while (table.view().hand <= 50) {
      const greedy = ['split', 'hit', 'decline', 10].find((word) => !table.attempt(word).refused);
      table.play(greedy);
    }
    const deals = table.events
      .filter(({ type }) => type === 'hand-ended')
      .map(({ shown, dealer }) => [...shown.flat().flatMap(({ cards }) => cards), ...dealer]);
    expect(deals[0].length).toBeGreaterThan(52);
    for (const cards of deals) expect(new Set(cards).size).toBe(Math.min(cards.length, 52));
  });
});

it('refuses a preset with a card more often than the decks hold it', () => {
  const preset = { shoe: ['As', 'as'] };
  const { error } = rules.schemas.options.safeParse({ decks: 1, preset });
  expect(error.issues).toMatchObject([{ path: ['preset', 'shoe'] }]);
  expect(rules.schemas.options.safeParse({ decks: 2, preset }).success).toBe(true);
});

it('is played for a wallet only with the default rules', () => {
  const error = (given) => rules.table.walletError(rules.schemas.options.parse(given));
  expect(error({ minBet: 50 })).toBeNull();
  for (const given of [{ decks: 1 }, { hitSoft17: true }, SURRENDER])
    expect(error(given)).toMatch(/default rules/);
});

it('writes a game down', () => {
  const shoe = stacked('8 A 6 8 K T 3 T 9 K T 9 A 6 7 6 K');
  let game = newGame(rules, { seats: 2, options: { hands: 2, preset: { shoe } } });
  const entries = [];
  const words = [10, 15, 'split', 'double', 'stand', 20, 10, 'insure', 'decline', 'hit', 'stand'];
  for (const word of words) {
    const [seat] = seatsToAct(rules, game.position);
    const change = accepted(play(rules, game, { seat, move: moveOf(word) }, ENTRY_CONTEXT));
    entries.push(...change.entries);
    game = change.game;
  }
  const transcript = `${transcriptOf(rules, game, entries).join('\n')}\n`;
  expect(transcript).toBe(
    readFileSync(new URL('../../fixtures/blackjack.txt', import.meta.url), 'utf8'),
  );
  expect(tableOf(rules, game, entries, [])[3]).toContain('8s 3s / 8h Th');
});
