import { capitalised } from '../../capitalised.js';
import type { GameOf, Move } from '../board.js';
import { chipsText } from '../cards/words.js';

type EndedHand = NonNullable<GameOf<'texas-holdem' | 'omaha'>['state']['lastHand']>;

export function moveText(move: Move): string {
  if (move.type === 'raise') return `Raise to ${chipsText(move.to)}`;
  if (move.type === 'call' && move.amount !== undefined) return `Call ${chipsText(move.amount)}`;
  return capitalised(move.type);
}

export type NamedPot = Readonly<{ label: string; amount: number }>;

/** The side pots are shown as one sum, since a full table can have eight. */
export function namedPots([main, ...sides]: readonly Readonly<{ amount: number }>[]): NamedPot[] {
  if (main === undefined) return [];
  if (sides.length === 0) return [{ label: 'Pot', amount: main.amount }];
  return [
    { label: 'Main pot', amount: main.amount },
    {
      label: sides.length === 1 ? 'Side pot' : 'Side pots',
      amount: sides.reduce((sum, { amount }) => sum + amount, 0),
    },
  ];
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
