// The shoe. It is stored in every entry, so a card takes one letter.
import { DECK, type Card } from '../cards/card.js';
import { shuffled, type Random } from '../../core/random.js';

export type Shoe = Readonly<{
  /** Top card first, dealt cards included. Before the first deal, the preset. */
  order: string;
  dealt: number;
  /** The first so many were dealt in earlier hands. */
  discards: number;
  /** Once so many are dealt, the next hand starts with a shuffle. */
  cut: number;
}>;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const SHARE_BEFORE_CUT = 0.75;

const mixed = (letters: string, random: Random): string =>
  shuffled(letters.split(''), random).join('');

/** It is shuffled at the first deal, so that a player's entropy has a part in the order. */
export const unshuffledShoe = (preset: readonly Card[]): Shoe => ({
  order: preset.map((card) => LETTERS.charAt(DECK.indexOf(card))).join(''),
  dealt: 0,
  discards: 0,
  cut: 0,
});

export const isShuffleDue = ({ dealt, cut }: Shoe): boolean => dealt >= cut;

export const cardsLeft = ({ order, dealt }: Shoe, decks: number): number =>
  dealt === 0 ? decks * DECK.length : order.length - dealt;

export function shoeForNextHand(shoe: Shoe, decks: number, random: Random): Shoe {
  if (!isShuffleDue(shoe)) return { ...shoe, discards: shoe.dealt };
  const top = shoe.dealt === 0 ? shoe.order : '';
  const rest = top.split('').reduce((left, card) => left.replace(card, ''), LETTERS.repeat(decks));
  const order = top + mixed(rest, random);
  const cut = Math.max(order.length * SHARE_BEFORE_CUT, top.length);
  return { order, dealt: 0, discards: 0, cut };
}

/** Seven seats that split can have a whole deck on the table, and then a new one is opened. */
function refilled({ order, discards }: Shoe, random: Random): Shoe {
  const onTable = order.slice(discards);
  const spare = discards > 0 ? order.slice(0, discards) : LETTERS;
  return { order: onTable + mixed(spare, random), dealt: onTable.length, discards: 0, cut: 0 };
}

export function draw(
  from: Shoe,
  count: number,
  random: Random,
): Readonly<{ cards: readonly Card[]; shoe: Shoe }> {
  const cards: Card[] = [];
  let shoe = from;
  while (cards.length < count) {
    if (shoe.dealt === shoe.order.length) shoe = refilled(shoe, random);
    const { order, dealt, discards, cut } = shoe;
    cards.push(DECK[LETTERS.indexOf(order.charAt(dealt))] as Card);
    shoe = { order, dealt: dealt + 1, discards, cut };
  }
  return { cards, shoe };
}
