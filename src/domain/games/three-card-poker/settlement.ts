// What each bet wins or loses.
import { rankHand, type Category, type Ranking } from './ranking.js';

/** `play` is 0 unless the seat plays, and so is `pairPlus` where that bet was not made. */
export type Bets = Readonly<{ ante: number; pairPlus: number; play: number }>;

/** The gain on each bet: negative for a loss, 0 for a bet that is returned. */
export type Gains = Bets & Readonly<{ anteBonus: number }>;

export const RESULTS = ['win', 'dealer-not-qualified', 'push', 'loss', 'fold'] as const;
export type Result = (typeof RESULTS)[number];

type PayTable = Readonly<Partial<Record<Category, number>>>;

export const ANTE_BONUS: PayTable = { straight: 1, 'three-of-a-kind': 4, 'straight-flush': 5 };

const PAIR_PLUS: PayTable = {
  pair: 1,
  flush: 3,
  straight: 6,
  'three-of-a-kind': 30,
  'straight-flush': 40,
};

const MULTIPLES: Readonly<Record<Result, Readonly<{ ante: number; play: number }>>> = {
  win: { ante: 1, play: 1 },
  'dealer-not-qualified': { ante: 1, play: 0 },
  push: { ante: 0, play: 0 },
  loss: { ante: -1, play: -1 },
  fold: { ante: -1, play: 0 },
};

const LOWEST_QUEEN_HIGH = rankHand(['Qs', '3h', '2d']);

export const qualifies = (dealer: Ranking): boolean =>
  dealer.strength >= LOWEST_QUEEN_HIGH.strength;

/** For a hand that is played. */
export function showdown(hand: Ranking, dealer: Ranking): Result {
  if (!qualifies(dealer)) return 'dealer-not-qualified';
  if (hand.strength === dealer.strength) return 'push';
  return hand.strength > dealer.strength ? 'win' : 'loss';
}

export function gainsOf(bets: Bets, { category }: Ranking, result: Result): Gains {
  const isFolded = result === 'fold';
  const pairPlusMultiple = isFolded ? -1 : (PAIR_PLUS[category] ?? -1);
  return {
    ante: bets.ante * MULTIPLES[result].ante,
    play: bets.play * MULTIPLES[result].play,
    anteBonus: isFolded ? 0 : bets.ante * (ANTE_BONUS[category] ?? 0),
    // No bet times a loss would be −0, which JSON does not keep.
    pairPlus: bets.pairPlus === 0 ? 0 : bets.pairPlus * pairPlusMultiple,
  };
}

export const totalBet = ({ ante, pairPlus, play }: Bets): number => ante + pairPlus + play;

export const netGain = (gains: Gains): number => totalBet(gains) + gains.anteBonus;
