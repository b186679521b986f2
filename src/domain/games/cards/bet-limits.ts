// The limits on a bet against the house.
import type { z } from 'zod';
import { refuse, type FieldError, type IllegalMove } from '../../core/rules.js';
import { chipsSchema, chipsText } from './chips.js';

export type BetLimits = Readonly<{ minBet: number; maxBet: number }>;

export const betLimitFields = (
  defaults: BetLimits,
): Record<keyof BetLimits, z.ZodDefault<z.ZodNumber>> => ({
  minBet: chipsSchema('The smallest bet').default(defaults.minBet).describe('The smallest bet.'),
  maxBet: chipsSchema('The largest bet').default(defaults.maxBet).describe('The largest bet.'),
});

/** `leastCost` is what a seat needs to play the smallest bet. */
export function limitsError(
  { minBet, maxBet, buyIn }: BetLimits & Readonly<{ buyIn: number }>,
  leastCost = minBet,
): FieldError | null {
  if (maxBet < minBet)
    return {
      path: 'maxBet',
      message: `The largest bet cannot be below the smallest, ${chipsText(minBet)}.`,
    };
  if (buyIn < leastCost)
    return {
      path: 'buyIn',
      message: `The buy-in must be at least ${chipsText(leastCost)}, to pay for one bet.`,
    };
  return null;
}

/** Why a seat with `stack` chips cannot bet `amount`, if so. */
export function betRefusal(
  { minBet, maxBet }: BetLimits,
  stack: number,
  amount: number,
): IllegalMove | null {
  const range = `A bet here is from ${chipsText(minBet)} to ${chipsText(maxBet)}`;
  if (amount < minBet)
    return refuse('bet-too-small', `${range}; you cannot bet ${chipsText(amount)}.`);
  if (amount > stack)
    return refuse(
      'insufficient-chips',
      `You have ${chipsText(stack)} chips; you cannot bet ${chipsText(amount)}.`,
    );
  if (amount > maxBet)
    return refuse('bet-too-large', `${range}; you cannot bet ${chipsText(amount)}.`);
  return null;
}
