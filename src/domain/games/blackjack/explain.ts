// Why basic strategy makes a play, for a beginner.
import { ACE, countText } from './hand.js';
import type { Play } from './schemas.js';
import type { Spot } from './strategy.js';

export const WHY_BET_LEAST =
  'The house keeps a little of every bet in the long run, so the smallest bet makes your chips ' +
  'last longest. No pattern of bets changes that.';

export const WHY_NO_INSURANCE =
  'Insurance pays 2:1, so it needs a ten under the ace one time in three. Only 4 cards in 13 ' +
  'count ten, so it loses in the long run, whatever you hold.';

const upText = ({ up }: Spot): string => `the dealer's ${up === ACE ? 'ace' : up}`;

const isWeak = ({ up }: Spot): boolean => up <= 6;

function whyHit(spot: Spot): string {
  const { soft, total } = spot;
  if (soft)
    return `One card cannot bust you, as your ace can count 1, and against ${upText(spot)} it is worth trying for more.`;
  if (total <= 11) return 'No card can bust you, so another one can only help.';
  if (isWeak(spot))
    return `Only a ten busts you, and ${upText(spot)} does not bust often enough to wait for it.`;
  return `Standing wins only if ${upText(spot)} busts, which is rare. Hitting is risky, but loses less often.`;
}

function whyStand(spot: Spot): string {
  const { soft, total, pair } = spot;
  if (pair === 10) return 'It wins most hands. Splitting would trade it for two weaker ones.';
  if (soft) return `Against ${upText(spot)}, another card would do more harm than good.`;
  if (total >= 17) return 'Most cards would bust you, so keep what you have.';
  if (isWeak(spot))
    return `A card could bust you, and ${upText(spot)} is weak. The dealer has to draw, and often busts.`;
  return 'You hold two of the four sevens that would make 21, so a card is unlikely to help.';
}

function whyDouble(spot: Spot): string {
  const why = spot.soft
    ? `One card cannot bust you, and ${upText(spot)} often busts`
    : `One more card will often beat ${upText(spot)}`;
  return `${why}, so it pays to bet twice as much. You get exactly one card.`;
}

function whySplit(spot: Spot): string {
  if (spot.pair === ACE) return 'Together they make only 12, but each alone is a ten away from 21.';
  if (spot.pair === 8) return '16 is the worst total, and two hands that start from 8 do better.';
  return isWeak(spot)
    ? `Two hands put more chips against ${upText(spot)}, which often busts.`
    : `Against ${upText(spot)}, two hands that start from ${spot.pair} do better than one ${spot.total}.`;
}

const whySurrender = (spot: Spot): string =>
  `Against ${upText(spot)}, playing on loses more than half your bet on average. Giving up costs only half.`;

const WHY = {
  hit: whyHit,
  stand: whyStand,
  double: whyDouble,
  split: whySplit,
  surrender: whySurrender,
} as const;

export function explain(play: Play, spot: Spot): string {
  const pairText = `a pair of ${spot.pair === ACE ? 'ace' : spot.pair}s`;
  return `You have ${play === 'split' ? pairText : countText(spot)}. ${WHY[play](spot)}`;
}
