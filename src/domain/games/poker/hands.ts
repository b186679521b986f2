// Ranks poker hands, and names them.
import phe from 'phe';
import { DECK, rankName, rankOf, ranksName, type Card } from '../cards/card.js';

type BestHand = {
  /** From 1 to `STRENGTH_COUNT`; higher is better, and equal hands split a pot. */
  strength: number;
  /** Such as "two pair, kings and nines". */
  name: string;
  /** The five cards that play, those that count most first. */
  cards: Card[];
  /** The ranks that `name` leaves out. */
  kickers: number[];
};

const STRENGTH_COUNT = 7462;

/** Best first. */
const CATEGORIES = [
  'straight flush',
  'four of a kind',
  'full house',
  'flush',
  'straight',
  'three of a kind',
  'two pair',
  'pair',
  'high card',
] as const;
type Category = (typeof CATEGORIES)[number];

const ACE = 14;

/** How many of the five cards a name speaks for, where that is not all. */
const NAMED_CARDS: Partial<Record<Category, number>> = {
  'four of a kind': 4,
  flush: 1,
  'three of a kind': 3,
  'two pair': 4,
  pair: 2,
  'high card': 1,
};

/** A card's place in the deck, which is also how phe numbers it, but for the order of the suits. */
export const codeOf = (card: Card): number => DECK.indexOf(card);

/** Of the best five among five to seven cards. */
export const strengthOfCodes = (codes: readonly number[]): number =>
  STRENGTH_COUNT + 1 - phe.evaluateCardCodes(codes);

export const categoryOf = (strength: number): Category =>
  CATEGORIES[phe.handRank(STRENGTH_COUNT + 1 - strength)] ?? 'high card';

export function combinations<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

function playableFives(hole: readonly Card[], board: readonly Card[]): Card[][] {
  if (hole.length !== 4) return combinations([...hole, ...board], 5);
  const triples = combinations(board, 3);
  return combinations(hole, 2).flatMap((two) => triples.map((three) => two.concat(three)));
}

function inOrderOfWeight(five: readonly Card[], category: Category): Card[] {
  const copies = (card: Card): number =>
    five.filter((other) => rankOf(other) === rankOf(card)).length;
  const isAceLow = category.startsWith('straight') && five.some((card) => rankOf(card) === 2);
  const height = (card: Card): number => (isAceLow && rankOf(card) === ACE ? 1 : rankOf(card));
  return five.toSorted((a, b) => copies(b) - copies(a) || height(b) - height(a));
}

function nameOf(ordered: readonly Card[], category: Category): string {
  const [first = ACE, , third = ACE, fourth = ACE] = ordered.map(rankOf);
  const high = `${rankName(first)} high`;
  const names: Record<Category, string> = {
    'straight flush': first === ACE ? 'a royal flush' : `a straight flush, ${high}`,
    'four of a kind': `four of a kind, ${ranksName(first)}`,
    'full house': `a full house, ${ranksName(first)} full of ${ranksName(fourth)}`,
    flush: `a flush, ${high}`,
    straight: `a straight, ${high}`,
    'three of a kind': `three of a kind, ${ranksName(first)}`,
    'two pair': `two pair, ${ranksName(first)} and ${ranksName(third)}`,
    pair: `a pair of ${ranksName(first)}`,
    'high card': high,
  };
  return names[category];
}

/** Needs the flop. Of four hole cards, as in Omaha, exactly two play. */
export function bestHand(hole: readonly Card[], board: readonly Card[]): BestHand {
  let best: Card[] = [];
  let strength = 0;
  for (const five of playableFives(hole, board)) {
    const candidate = strengthOfCodes(five.map(codeOf));
    if (candidate > strength) [best, strength] = [five, candidate];
  }
  if (strength === 0) throw new Error('A hand cannot be ranked before the flop.');
  const category = categoryOf(strength);
  const cards = inOrderOfWeight(best, category);
  const kickers = cards.slice(NAMED_CARDS[category] ?? cards.length).map(rankOf);
  return { strength, name: nameOf(cards, category), cards, kickers };
}
