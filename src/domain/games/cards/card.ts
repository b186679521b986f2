import { z } from 'zod';

/** A rank and a suit, such as "As" or "Td". */
export type Card = string;

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';

/** The order that every shuffle starts from, as docs/fairness.md publishes it. */
export const DECK: readonly Card[] = RANKS.split('').flatMap((rank) =>
  SUITS.split('').map((suit) => rank + suit),
);

/** From 2 to 14, the ace. */
export const rankOf = (card: Card): number => RANKS.indexOf(card.charAt(0)) + 2;

export const suitOf = (card: Card): string => card.charAt(1);

const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace'.split(' ');

export const rankName = (rank: number): string => RANK_NAMES[rank - 2] ?? 'ace';

export const ranksName = (rank: number): string => (rank === 6 ? 'sixes' : `${rankName(rank)}s`);

function tidied(typed: string): Card {
  const card = typed.trim().replace(/^10/, 'T');
  return card.charAt(0).toUpperCase() + card.slice(1).toLowerCase();
}

export const cardSchema: z.ZodType<Card> = z
  .string('A card is a rank and a suit, such as "As", "Td" or "2c".')
  .regex(/^ *([2-9TJQKAtjqka]|10)[cdhsCDHS] *$/)
  .overwrite(tidied);

/** The first card that is there more often than so many decks hold it. */
export const surplusCard = (cards: readonly Card[], decks = 1): Card | undefined =>
  cards.find((card) => cards.filter((other) => other === card).length > decks);
