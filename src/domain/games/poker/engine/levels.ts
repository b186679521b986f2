// How each level of bot decides.
import type { Level } from '../../../core/engine.js';
import type { Random } from '../../../core/random.js';
import { estimate, type Range } from './equity.js';
import { likelyRanges } from './ranges.js';
import { isLastBet, priceOf, strengthOf, type Plan, type Spot } from './spot.js';

const FOLD: Plan = { kind: 'fold' };
const STAY: Plan = { kind: 'stay' };
const raise = (potShare: number): Plan => ({ kind: 'raise', potShare });

const happens = (chance: number, random: Random): boolean => random.below(1_000) < chance * 1_000;

/** `deals` is for each opponent: with more of them the shares are small, and need more care. */
const shareAgainst = (ranges: Range[], spot: Spot, deals: number, random: Random): number =>
  estimate(spot.hole, spot.board, ranges, deals * ranges.length, random).share;

const anyCards = (spot: Spot): Range[] => spot.opponents.map(() => null);

function easy(spot: Spot, random: Random): Plan {
  const share = shareAgainst(anyCards(spot), spot, 40, random);
  if (strengthOf(share, spot) > 0.88 && spot.raises === 0) return raise(0.4);
  return share < priceOf(spot) / 2 && happens(0.5, random) ? FOLD : STAY;
}

/** Whoever bets tends to hold more than random cards, so a call needs more than its price. */
const shareToCall = (spot: Spot): number => priceOf(spot) * (spot.raises === 0 ? 1.15 : 1.35);

/** By the strength of the hand against random cards, and the price of a call. */
export function plainPlan(spot: Spot, share: number): Plan {
  const bar = [0.62, 0.78, 0.88][spot.raises] ?? 0.95;
  if (spot.raiseLimits !== null && strengthOf(share, spot) > bar) return raise(2 / 3);
  return share >= shareToCall(spot) ? STAY : FOLD;
}

const medium = (spot: Spot, random: Random): Plan =>
  plainPlan(spot, shareAgainst(anyCards(spot), spot, 150, random));

/** The strength from which a raise expects to be ahead of the hands that call it. */
function valueBar({ board, raises, seatsBehind }: Spot): number {
  const caution = 0.015 * Math.min(seatsBehind, 5);
  if (board.length === 0) return (raises === 0 ? 0.52 : 0.6) + caution;
  return (raises === 0 ? 0.6 : 0.76) + caution;
}

/** More with a better hand, and with some spread, so that a size does not give the hand away. */
function valueSize(strength: number, random: Random): number {
  const spread = 0.85 + random.below(31) / 100;
  return spread * (strength > 0.85 ? 1.25 : strength > 0.72 ? 0.9 : 0.65);
}

/** A bluff needs few opponents, none of whom has shown a liking for the board. */
function bluffChance(spot: Spot, strength: number): number {
  const { board, opponents, raises, seatsBehind } = spot;
  if (raises > 0 || opponents.length > 2) return 0;
  if (board.length === 0) return spot.toCall > 0 && strength > 0.4 ? 0.5 / opponents.length : 0;
  const isResisted = opponents.flat().some((act) => act.boardSize > 0 && act.kind !== 'check');
  const winsSomeShowdowns = board.length === 5 && strength > 0.35;
  if (isResisted || winsSomeShowdowns) return 0;
  return (seatsBehind === 0 ? 0.55 : 0.3) / opponents.length;
}

function hard(spot: Spot, random: Random): Plan {
  const ranges = likelyRanges(spot.hole, spot.board, spot.opponents, random);
  const share = shareAgainst(ranges, spot, 250, random);
  const strength = strengthOf(share, spot);
  if (spot.raiseLimits !== null) {
    if (strength > valueBar(spot)) return raise(valueSize(strength, random));
    if (happens(bluffChance(spot, strength), random)) return raise(valueSize(0, random));
  }
  // Later bets drive a hand out before it can win, the more so when it has to act first.
  const kept = isLastBet(spot) ? 1 : 0.9 - 0.04 * Math.min(spot.seatsBehind, 5);
  return share * kept >= priceOf(spot) ? STAY : FOLD;
}

export const PLANNERS: Record<Level, (spot: Spot, random: Random) => Plan> = { easy, medium, hard };
