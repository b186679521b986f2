// From a seat's view to the decision before it.
import type { Observation } from '../../core/engine.js';
import { pairValue, type Hand } from './hand.js';
import type { Move, Options, Play, View } from './schemas.js';
import type { Spot } from './strategy.js';

export type Seen = Observation<Options, View, Move>;
export type Can = (play: Play) => boolean;

export function activeHandOf({ view: { playerHands, activeHand }, seat }: Seen): Hand {
  const hand = playerHands[seat]?.[activeHand?.index ?? 0];
  if (hand === undefined) throw new Error('There is no hand to play.');
  return hand;
}

export function spotOf(seen: Seen): Spot {
  const { total, soft, cards } = activeHandOf(seen);
  return { total, soft, pair: pairValue(cards), up: seen.view.dealerTotal as number };
}

export const canIn =
  ({ legal }: Seen): Can =>
  (play) =>
    legal.some(({ type }) => type === play);
