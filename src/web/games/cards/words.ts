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

export const chipsText = (count: number): string => count.toLocaleString('en-US');

export const chips = (count: number): string =>
  `${chipsText(count)} ${count === 1 ? 'chip' : 'chips'}`;

export const netText = (net: number): string =>
  net === 0 ? 'breaks even' : `${net > 0 ? 'wins' : 'loses'} ${chipsText(Math.abs(net))}`;
