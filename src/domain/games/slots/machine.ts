// The reels, and what they pay.
export const SYMBOLS = ['cherry', 'lemon', 'plum', 'bell', 'bar', 'seven'] as const;
export type ReelSymbol = (typeof SYMBOLS)[number];

export const REELS = 3;

/** Every reel has this strip, and stops at each place equally often. */
export const STRIP: readonly ReelSymbol[] = [
  'seven',
  'cherry',
  'lemon',
  'plum',
  'bell',
  'cherry',
  'lemon',
  'bar',
  'plum',
  'cherry',
  'lemon',
  'bell',
  'plum',
  'cherry',
  'lemon',
  'bar',
  'bell',
  'cherry',
  'plum',
  'lemon',
];

/** `count` of the symbol, on any reels, return `multiple` times the stake. */
export type Prize = Readonly<{ name: string; symbol: ReelSymbol; count: number; multiple: number }>;

export const PAY_TABLE: readonly Prize[] = [
  { name: 'three sevens', symbol: 'seven', count: 3, multiple: 200 },
  { name: 'three bars', symbol: 'bar', count: 3, multiple: 80 },
  { name: 'three bells', symbol: 'bell', count: 3, multiple: 30 },
  { name: 'three plums', symbol: 'plum', count: 3, multiple: 15 },
  { name: 'three cherries', symbol: 'cherry', count: 3, multiple: 12 },
  { name: 'three lemons', symbol: 'lemon', count: 3, multiple: 10 },
  { name: 'two cherries', symbol: 'cherry', count: 2, multiple: 2 },
];

const countOf = (symbols: readonly ReelSymbol[], wanted: ReelSymbol): number =>
  symbols.filter((symbol) => symbol === wanted).length;

export const prizeFor = (symbols: readonly ReelSymbol[]): Prize | undefined =>
  PAY_TABLE.find(({ symbol, count }) => countOf(symbols, symbol) === count);

function waysToWin({ symbol, count }: Prize): number {
  const hits = countOf(STRIP, symbol);
  const places = count === REELS ? 1 : REELS;
  return places * hits ** count * (STRIP.length - hits) ** (REELS - count);
}

/** The share of all stakes that comes back in the long run. */
export const RETURN_TO_PLAYER: number =
  PAY_TABLE.reduce((sum, prize) => sum + waysToWin(prize) * prize.multiple, 0) /
  STRIP.length ** REELS;
