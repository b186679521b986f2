// The options under which a game of poker is worth a rating. docs/poker.md has the measurements.
import { chipsText, MAX_HANDS } from '../cards/chips.js';
import type { Options } from './schemas.js';
import type { Variant } from './state.js';

const LEAST_HANDS = 30;

/** Deeper stacks let a seat double its bets until it leads, and then fold to the last hand. */
const MOST_BIG_BLINDS_PER_HAND = 2;

/** Omaha's hands are closer in strength, so blind aggression pays for longer. */
const leastDepth = ({ isPotLimit }: Variant): number => (isPotLimit ? 100 : 50);

export function whyUnrated(variant: Variant, options: Options): string | null {
  const { bigBlind, ante, buyIn, hands = Infinity } = options;
  const depth = leastDepth(variant);
  const leastBuyIn = depth * (bigBlind + ante);
  if (buyIn < leastBuyIn)
    return `Luck decides between stacks this short, so a rated game needs a buy-in of at least ${depth} times the big blind and the ante together, here ${chipsText(leastBuyIn)}.`;

  const leastHands = Math.max(LEAST_HANDS, Math.ceil(buyIn / bigBlind / MOST_BIG_BLINDS_PER_HAND));
  if (hands >= leastHands) return null;
  const enough = leastHands > MAX_HANDS ? '' : `, or one of at least ${chipsText(leastHands)}`;
  return `Reckless betting wins a game this short too often, so with these stacks a rated game needs no limit on hands${enough}.`;
}
