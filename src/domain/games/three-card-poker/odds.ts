import { DECK, type Card } from '../cards/card.js';
import { rankHand } from './ranking.js';
import { showdown, type Result } from './settlement.js';

/** Every hand that can be made of these cards. */
export function* handsFrom(deck: readonly Card[]): Generator<Card[]> {
  for (const [at, first] of deck.entries()) {
    const rest = deck.slice(at + 1);
    for (const [next, second] of rest.entries())
      for (const third of rest.slice(next + 1)) yield [first, second, third];
  }
}

type Chances = Readonly<Record<Result, number>>;

/** The chance of each result if `cards` are played, over every hand that the dealer can hold. */
export function chancesOf(cards: readonly Card[]): Chances {
  const hand = rankHand(cards);
  const counts = { win: 0, 'dealer-not-qualified': 0, push: 0, loss: 0, fold: 0 };
  let total = 0;
  for (const dealer of handsFrom(DECK.filter((card) => !cards.includes(card)))) {
    counts[showdown(hand, rankHand(dealer))] += 1;
    total += 1;
  }
  return {
    win: counts.win / total,
    'dealer-not-qualified': counts['dealer-not-qualified'] / total,
    push: counts.push / total,
    loss: counts.loss / total,
    fold: 0,
  };
}
