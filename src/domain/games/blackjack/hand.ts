// What cards are worth, and what a hand wins.
import { rankOf, type Card } from '../cards/card.js';

export const BEST_TOTAL = 21;
export const ACE = 11;

export const STATUSES = [
  'playing',
  'stood',
  'doubled',
  'blackjack',
  'bust',
  'surrendered',
] as const;
export type Status = (typeof STATUSES)[number];

export const HAND_RESULTS = ['blackjack', 'win', 'push', 'lose', 'bust', 'surrender'] as const;
export type HandResult = (typeof HAND_RESULTS)[number];

/** A soft total has an ace that counts 11. */
export type Count = Readonly<{ total: number; soft: boolean }>;

export type Hand = Count & Readonly<{ cards: readonly Card[]; bet: number; status: Status }>;

export function valueOf(card: Card): number {
  const rank = rankOf(card);
  return rank === 14 ? ACE : Math.min(rank, 10);
}

/** With one more card. At most one ace can count 11, so `soft` is all that need be known of them. */
export function withValue({ total, soft }: Count, value: number): Count {
  let [sum, highAces] = [total + value, Number(soft) + Number(value === ACE)];
  for (; sum > BEST_TOTAL && highAces > 0; highAces -= 1) sum -= 10;
  return { total: sum, soft: highAces > 0 };
}

export const NO_CARDS: Count = { total: 0, soft: false };

export const countOf = (cards: readonly Card[]): Count =>
  cards.reduce((count, card) => withValue(count, valueOf(card)), NO_CARDS);

export const countText = ({ total, soft }: Count): string =>
  soft && total < BEST_TOTAL ? `soft ${total}` : `${total}`;

/** For cards as they were first dealt: 21 after a split is no natural. */
export const isNatural = (cards: readonly Card[]): boolean =>
  cards.length === 2 && countOf(cards).total === BEST_TOTAL;

/** The value of each of two equal cards, such as a king and a ten. */
export function pairValue(cards: readonly Card[]): number | null {
  if (cards.length !== 2) return null;
  const value = valueOf(cards[0] as Card);
  return value === valueOf(cards[1] as Card) ? value : null;
}

/** The hand has `status` unless its total decides: over 21 it is bust, and at 21 it stands. */
export function handOf(cards: readonly Card[], bet: number, status: Status = 'playing'): Hand {
  const { total, soft } = countOf(cards);
  if (total > BEST_TOTAL) return { cards, bet, total, soft, status: 'bust' };
  const standsByItself = total === BEST_TOTAL && status === 'playing';
  return { cards, bet, total, soft, status: standsByItself ? 'stood' : status };
}

export const awaitsDealer = ({ status }: Hand): boolean =>
  status === 'stood' || status === 'doubled';

export const dealerDrawsOn = ({ total, soft }: Count, hitSoft17: boolean): boolean =>
  total < 17 || (total === 17 && soft && hitSoft17);

export function resultOf({ status, total }: Hand, dealer: readonly Card[]): HandResult {
  if (status === 'bust') return 'bust';
  if (status === 'surrendered') return 'surrender';
  if (isNatural(dealer)) return status === 'blackjack' ? 'push' : 'lose';
  if (status === 'blackjack') return 'blackjack';
  const toBeat = countOf(dealer).total;
  if (toBeat > BEST_TOTAL || total > toBeat) return 'win';
  return total === toBeat ? 'push' : 'lose';
}

const RETURNS: Readonly<Record<HandResult, number>> = {
  blackjack: 2.5,
  win: 2,
  push: 1,
  surrender: 0.5,
  lose: 0,
  bust: 0,
};

/** What comes back for a bet, the bet included. */
export const payoutOf = (bet: number, result: HandResult): number =>
  Math.floor(bet * RETURNS[result]);

export const insuranceCost = (bet: number): number => Math.floor(bet / 2);

/** It pays 2:1. */
export const insurancePayout = (cost: number, dealer: readonly Card[]): number =>
  isNatural(dealer) ? 3 * cost : 0;
