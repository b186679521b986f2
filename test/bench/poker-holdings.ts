// What a bot may hold, found only by asking what it would have done with other cards.
import { DECK } from '../../src/domain/games/cards/card.js';

const MOST_TRIES = 1_000;
/** Two raises within this factor count as the same choice. */
const SAME_SIZE = 1.2;

const isSame = (one, other) =>
  one.type === other.type &&
  (one.type !== 'raise' || Math.max(one.to / other.to, other.to / one.to) <= SAME_SIZE);

export const holding = (seen, cards) => ({
  ...seen,
  view: { ...seen.view, holeCards: seen.view.holeCards.with(seen.seat, cards) },
});

/** `history` has each of the bot's moves, with what it saw. */
export const playsAlike = (bot, cards, history) =>
  history.toReversed().every(({ seen, move }) => isSame(bot(holding(seen, cards)), move));

/** Up to `count` random holdings with which the bot plays as it has. */
export function likelyHoldings(bot, history, visible, count, random) {
  const rest = DECK.filter((card) => !visible.includes(card));
  const draw = () => rest[random.below(rest.length)];
  const found = [];
  for (let tries = 0; found.length < count && tries < MOST_TRIES; tries += 1) {
    const cards = [draw(), draw()];
    if (cards[0] !== cards[1] && playsAlike(bot, cards, history)) found.push(cards);
  }
  return found;
}
