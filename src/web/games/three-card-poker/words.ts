import { capitalised } from '../../capitalised.js';
import type { Move } from '../board.js';
import { chipsText, netText } from '../cards/words.js';
import type { Bets, EndedHand } from './table.js';

const BET_NAMES = [
  ['ante', 'Ante'],
  ['play', 'Play'],
  ['pairPlus', 'Pair Plus'],
] as const;

const GAIN_NAMES = [...BET_NAMES, ['anteBonus', 'Ante bonus']] as const;

export function moveText(move: Move): string {
  if (!('ante' in move)) return capitalised(move.type);
  const side = move.pairPlus ? ` and Pair Plus ${chipsText(move.pairPlus)}` : '';
  return `Ante ${chipsText(move.ante)}${side}`;
}

export const betsText = (bets?: Bets | null): string =>
  BET_NAMES.flatMap(([bet, name]) => (bets?.[bet] ? `${name} ${chipsText(bets[bet])}` : [])).join(
    ' · ',
  );

export const dealerText = ({ dealerHandName, dealerQualifies }: EndedHand): string =>
  `${capitalised(dealerHandName)}${dealerQualifies ? '' : ' · Does not qualify'}`;

export const summaryOf = ({ results }: EndedHand, names: readonly string[]): string[] =>
  results.flatMap((result, seat) => {
    if (result === null) return [];
    const parts = GAIN_NAMES.flatMap(([bet, name]) => {
      const gain = result.gains[bet];
      return gain === 0 ? [] : `${name} ${gain > 0 ? '+' : ''}${chipsText(gain)}`;
    });
    const detail = parts.length > 0 ? ` (${parts.join(', ')})` : '';
    return `${names[seat]} ${netText(result.net)}${detail}.`;
  });
