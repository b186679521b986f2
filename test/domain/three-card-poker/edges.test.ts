import { expect, it } from 'vitest';
import { DECK, RANKS, SUITS } from '../../../src/domain/games/cards/card.js';
import { isWorthPlaying } from '../../../src/domain/games/three-card-poker/engine.js';
import { handsFrom } from '../../../src/domain/games/three-card-poker/odds.js';
import { rankHand } from '../../../src/domain/games/three-card-poker/ranking.js';
import {
  gainsOf,
  netGain,
  showdown,
} from '../../../src/domain/games/three-card-poker/settlement.js';

const HANDS = [...handsFrom(DECK)].map((cards) => ({ cards, ranking: rankHand(cards) }));

const ranksIn = (cards, suit) =>
  cards.reduce((bits, card) => (card[1] === suit ? bits | (1 << RANKS.indexOf(card[0])) : bits), 0);

/** The same for hands that differ only by a renaming of suits, and so fare alike. */
const shapeOf = ({ cards }) =>
  SUITS.split('')
    .map((suit) => ranksIn(cards, suit))
    .toSorted((a, b) => a - b)
    .join();

function grouped(keyOf) {
  const groups = new Map();
  for (const hand of HANDS) {
    const key = keyOf(hand);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(hand);
  }
  return groups;
}

it('counts the hands of each category', () => {
  const groups = [...grouped(({ ranking }) => ranking.category)];
  expect(Object.fromEntries(groups.map(([name, hands]) => [name, hands.length]))).toEqual({
    'straight-flush': 48,
    'three-of-a-kind': 52,
    straight: 720,
    flush: 1_096,
    pair: 3_744,
    'high-card': 16_440,
  });
});

it('keeps 1,608 of 22,100 chips bet on Pair Plus', () => {
  const bets = { ante: 1, play: 1, pairPlus: 1 };
  const gains = HANDS.map(({ ranking }) => gainsOf(bets, ranking, 'loss').pairPlus);
  expect(gains).toHaveLength(22_100);
  expect(gains.reduce((sum, gain) => sum + gain)).toBe(-1_608);
});

it('keeps 13,733,780 antes of 407,170,400 deals from queen-six-four or better', () => {
  const byStrength = [...grouped(({ ranking }) => ranking.strength).values()];
  const holding = new Map(DECK.map((card) => [card, []]));
  for (const [group, hands] of byStrength.entries())
    for (const hand of hands)
      for (const card of hand.cards) holding.get(card).push({ hand, group });

  const totals = { deals: 0, played: 0, gain: 0 };
  for (const alike of grouped(shapeOf).values()) {
    const [{ cards, ranking }] = alike;
    const counts = byStrength.map((hands) => hands.length);
    for (const [index, card] of cards.entries()) {
      const counted = cards.slice(0, index);
      for (const { hand, group } of holding.get(card))
        if (!counted.some((other) => hand.cards.includes(other))) counts[group] -= 1;
    }
    const plays = isWorthPlaying(ranking);
    const bets = { ante: 1, play: plays ? 1 : 0, pairPlus: 0 };
    if (plays) totals.played += alike.length;
    counts.forEach((count, group) => {
      const result = plays ? showdown(ranking, byStrength[group][0].ranking) : 'fold';
      totals.deals += count * alike.length;
      totals.gain += count * alike.length * netGain(gainsOf(bets, ranking, result));
    });
  }
  expect(totals).toEqual({ deals: 407_170_400, played: 14_900, gain: -13_733_780 });
}, 30_000);
