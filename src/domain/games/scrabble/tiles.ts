// The English tiles. Tiles off the board are a string of A to Z, with `?` for a blank.
export const BLANK = '?';
export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const VOWELS = 'AEIOU';
export const RACK_SIZE = 7;
/** For playing a full rack at once. */
export const BINGO_BONUS = 50;
/** An exchange needs so many tiles in the bag. */
export const MIN_BAG_TO_EXCHANGE = 7;
export const SCORELESS_TURNS_TO_END = 6;

/** Every kind of tile, in the order of a sorted rack. */
export const TILE_KINDS: string = LETTERS + BLANK;

const byTile = (tilesByNumber: Readonly<Record<number, string>>): Record<string, number> =>
  Object.fromEntries(
    Array.from(TILE_KINDS, (tile) => [
      tile,
      Number(Object.entries(tilesByNumber).find(([, tiles]) => tiles.includes(tile))?.[0]),
    ]),
  );

export const TILE_COUNTS: Readonly<Record<string, number>> = byTile({
  1: 'JKQXZ',
  2: 'BCFHMPVWY?',
  3: 'G',
  4: 'DLSU',
  6: 'NRT',
  8: 'O',
  9: 'AI',
  12: 'E',
});

export const TILE_VALUES: Readonly<Record<string, number>> = byTile({
  0: '?',
  1: 'AEILNORSTU',
  2: 'DG',
  3: 'BCMP',
  4: 'FHVWY',
  5: 'K',
  8: 'JX',
  10: 'QZ',
});

export const ALL_TILES: string = Array.from(TILE_KINDS, (tile) =>
  tile.repeat(TILE_COUNTS[tile] ?? 0),
).join('');

/** Of tiles on a rack or on the board, where a blank is in lower case and is worth nothing too. */
export function valueOf(tiles: string): number {
  let sum = 0;
  for (const tile of tiles) sum += TILE_VALUES[tile] ?? 0;
  return sum;
}

export const sorted = (tiles: string): string =>
  Array.from(tiles)
    .toSorted((one, other) => TILE_KINDS.indexOf(one) - TILE_KINDS.indexOf(other))
    .join('');

/** What is left of `tiles` once each of `taken` that is among them is gone. */
export const without = (tiles: string, taken: string): string =>
  Array.from(taken).reduce((left, tile) => left.replace(tile, ''), tiles);

/** The tiles that letters on the board are: `QuIZ` gives `Q?IZ`. Empty squares give none. */
export const tilesOf = (letters: string): string =>
  letters.replaceAll('.', '').replaceAll(/[a-z]/g, BLANK);
