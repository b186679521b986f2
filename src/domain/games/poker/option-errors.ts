// Options that are each well formed, but do not make a table together.
import { chipsText } from '../cards/chips.js';
import type { FieldError } from '../../core/rules.js';
import { nextToAct } from './betting.js';
import { newTable, startHand } from './dealing.js';
import type { Options } from './schemas.js';
import type { Variant } from './state.js';

export function optionsError(
  variant: Variant,
  options: Options,
  seatCount: number,
): FieldError | null {
  const { smallBlind, bigBlind, ante, buyIn, preset = {} } = options;
  if (bigBlind < smallBlind)
    return {
      path: 'bigBlind',
      message: `The big blind cannot be below the small blind, ${chipsText(smallBlind)}.`,
    };
  for (const part of ['stacks', 'holeCards'] as const) {
    const count = preset[part]?.length ?? seatCount;
    if (count !== seatCount)
      return {
        path: `preset.${part}`,
        message: `Give one item for each of the ${seatCount} seats, not ${count}.`,
      };
  }
  if (preset.stacks === undefined) {
    const least = chipsText(bigBlind + ante);
    const message = `The buy-in must be more than the big blind plus the ante, ${least}.`;
    return buyIn > bigBlind + ante ? null : { path: 'buyIn', message };
  }
  // Who is to act does not depend on the cards, so any shuffle will do.
  const { state } = startHand(newTable(variant, options, seatCount), { below: () => 0 });
  const message = 'With these stacks the blinds and antes leave nobody a move in the first hand.';
  return nextToAct(state) === undefined ? { path: 'preset.stacks', message } : null;
}

const LEAST_BIG_BLINDS = 10;

/** Bots pay nothing to sit down, so forced bets that empty their stacks would be free chips. */
export function walletError({ ante, bigBlind, buyIn }: Options): string | null {
  if (ante > bigBlind) return 'At a wallet table the ante is at most the big blind.';
  if (buyIn >= LEAST_BIG_BLINDS * bigBlind) return null;
  return `At a wallet table the buy-in is at least ${LEAST_BIG_BLINDS} big blinds, which is ${chipsText(LEAST_BIG_BLINDS * bigBlind)}.`;
}
