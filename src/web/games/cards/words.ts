import type { Entry } from '../../../client/index.js';

const RANKS: Readonly<Record<string, string>> = {
  T: '10',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
  A: 'Ace',
};
const SUITS: Readonly<Record<string, string>> = {
  c: 'clubs',
  d: 'diamonds',
  h: 'hearts',
  s: 'spades',
};

/** "Qh" is "Queen of hearts". */
export const cardName = (card: string): string =>
  `${RANKS[card.charAt(0)] ?? card.charAt(0)} of ${SUITS[card.charAt(1)]}`;

const SUIT_SIGNS: Readonly<Record<string, string>> = { c: '♣', d: '♦', h: '♥', s: '♠' };
const CARD_CODE = /\b([2-9TJQKA])([cdhs])\b/g;

/** An entry's lines with "10♥" for the transcript's "Th". A player who is called "Ah" stays so. */
export function logLines({ lines }: Entry, names: readonly string[]): string[] {
  const inNames = new Set(names.join(' ').match(CARD_CODE));
  return lines.map((line) =>
    line.replace(CARD_CODE, (code, rank: string, suit: string) =>
      inNames.has(code) ? code : `${rank === 'T' ? '10' : rank}${SUIT_SIGNS[suit]}`,
    ),
  );
}

export const chipsText = (count: number): string => count.toLocaleString('en-US');

export const chips = (count: number): string =>
  `${chipsText(count)} ${count === 1 ? 'chip' : 'chips'}`;

export const netText = (net: number): string =>
  net === 0 ? 'breaks even' : `${net > 0 ? 'wins' : 'loses'} ${chipsText(Math.abs(net))}`;
