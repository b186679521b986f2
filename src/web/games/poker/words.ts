import type { Move } from '../board.js';
import { capitalised, chipsText } from '../cards/words.js';
import type { EndedHand } from './table.js';

export function moveText(move: Move): string {
  if (move.type === 'raise') return `Raise to ${chipsText(move.to)}`;
  if (move.type === 'call' && move.amount !== undefined) return `Call ${chipsText(move.amount)}`;
  return capitalised(move.type);
}

export function potName(index: number, count: number): string {
  if (index === 0) return count === 1 ? 'Pot' : 'Main pot';
  return count === 2 ? 'Side pot' : `Side pot ${index}`;
}

export const summaryOf = ({ pots, handNames }: EndedHand, names: readonly string[]): string[] =>
  pots.flatMap(({ winners, shares }, index) =>
    winners.map((seat, place) => {
      const pot = pots.length > 1 ? `${potName(index, pots.length)}: ` : '';
      const hand = handNames[seat] ? ` with ${handNames[seat]}` : '';
      return `${pot}${names[seat]} wins ${chipsText(shares[place] ?? 0)}${hand}.`;
    }),
  );
