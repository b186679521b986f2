// How hands of three cards compare, and what they are called.
import { rankName, rankOf, ranksName, suitOf, type Card } from '../cards/card.js';
import type { NamedHand } from '../cards/kickers.js';

/** From the lowest. With three cards a straight is rarer than a flush, and so beats it. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'flush',
  'straight',
  'three-of-a-kind',
  'straight-flush',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const HAND_SIZE = 3;

export type Ranking = Readonly<{
  category: Category;
  /** In the order in which they break a tie. */
  ranks: readonly number[];
  /** The higher wins, and equal ones tie. */
  strength: number;
}>;

const ranking = (category: Category, ranks: readonly number[]): Ranking => ({
  category,
  ranks,
  strength: ranks.reduce((sum, rank) => sum * 16 + rank, CATEGORIES.indexOf(category)),
});

export function rankHand(cards: readonly Card[]): Ranking {
  const [high = 0, middle = 0, low = 0] = cards.map(rankOf).toSorted((a, b) => b - a);
  if (high === low) return ranking('three-of-a-kind', [high, middle, low]);
  if (high === middle) return ranking('pair', [high, middle, low]);
  if (middle === low) return ranking('pair', [middle, low, high]);

  const isSuited = new Set(cards.map(suitOf)).size === 1;
  const isAceLow = high === 14 && middle === 3;
  const ranks = isAceLow ? [3, 2, 1] : [high, middle, low];
  if (isAceLow || high - low === 2) return ranking(isSuited ? 'straight-flush' : 'straight', ranks);
  return ranking(isSuited ? 'flush' : 'high-card', ranks);
}

export function handName(cards: readonly Card[]): string {
  const { category, ranks } = rankHand(cards);
  const [first = 0] = ranks;
  const high = `${rankName(first)} high`;
  const names: Record<Category, string> = {
    'high-card': high,
    pair: `a pair of ${ranksName(first)}`,
    flush: `a flush, ${high}`,
    straight: `a straight, ${high}`,
    'three-of-a-kind': `three of a kind, ${ranksName(first)}`,
    'straight-flush': `a straight flush, ${high}`,
  };
  return names[category];
}

export function namedHand(cards: readonly Card[]): NamedHand {
  const { category, ranks } = rankHand(cards);
  return { name: handName(cards), kickers: ranks.slice(category === 'pair' ? 2 : 1) };
}
