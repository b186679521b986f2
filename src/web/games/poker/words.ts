import { capitalised } from '../../capitalised.js';
import type { GameOf, Move } from '../board.js';
import { chipsText } from '../cards/words.js';

type EndedHand = NonNullable<GameOf<'texas-holdem' | 'omaha'>['state']['lastHand']>;

export function moveText(move: Move): string {
  if (move.type === 'raise') return `Raise to ${chipsText(move.to)}`;
  if (move.type === 'call' && move.amount !== undefined) return `Call ${chipsText(move.amount)}`;
  return capitalised(move.type);
}

export function potName(index: number, count: number): string {
  if (index > 0) return 'Side pot';
  return count === 1 ? 'Pot' : 'Main pot';
}

export const winLines = ({ payouts, handNames }: EndedHand, names: readonly string[]): string[] =>
  payouts.flatMap((payout, seat) => {
    const hand = handNames[seat] ? ` with ${handNames[seat]}` : '';
    return payout === 0 ? [] : `${names[seat]} wins ${chipsText(payout)}${hand}.`;
  });

/** The winners, and then the hands that lost. */
export const summaryOf = (ended: EndedHand, names: readonly string[]): string[] => [
  ...winLines(ended, names),
  ...ended.handNames.flatMap((hand, seat) =>
    hand === null || ended.payouts[seat] !== 0 ? [] : `${names[seat]} has ${hand}.`,
  ),
];
