// What the tiles that stay on the rack are worth, in points of later turns.
import { BLANK, VOWELS } from '../tiles.js';

/** Against a tile drawn at random. */
const WORTH: Readonly<Record<string, number>> = {
  A: 1,
  B: -2,
  C: 0.5,
  D: 0,
  E: 2,
  F: -2.5,
  G: -2.5,
  H: 0.5,
  I: -1,
  J: -2.5,
  K: -1.5,
  L: 0,
  M: 0.5,
  N: 0.5,
  O: -1,
  P: -0.5,
  Q: -12,
  R: 1.5,
  S: 8,
  T: 0.5,
  U: -4,
  V: -6,
  W: -4,
  X: 3,
  Y: -1,
  Z: 3,
  [BLANK]: 25,
};

/** For each earlier copy of the same tile: like tiles fit fewer words. */
const REPEAT_COST: Readonly<Record<string, number>> = { E: 3, I: 5, S: 6, U: 6, [BLANK]: 8 };
const USUAL_REPEAT_COST = 4;

const BEST_VOWEL_SHARE = 0.4;
const IMBALANCE_COST = 1.8;
const Q_WITH_U = 8;

/** Tiles that go into long words together, so that each pair of them is worth a little more. */
const FRIENDLY = `AEILNRST${BLANK}`;
const FRIENDLY_PAIR = 0.5;

const countAmong = (tiles: readonly string[], kinds: string): number =>
  tiles.filter((tile) => kinds.includes(tile)).length;

export function leaveValue(leave: string): number {
  const tiles = leave.split('');
  let value = 0;
  tiles.forEach((tile, index) => {
    const copies = countAmong(tiles.slice(0, index), tile);
    value += (WORTH[tile] ?? 0) - copies * (REPEAT_COST[tile] ?? USUAL_REPEAT_COST);
  });

  const letters = tiles.length - countAmong(tiles, BLANK);
  value -= IMBALANCE_COST * (countAmong(tiles, VOWELS) - BEST_VOWEL_SHARE * letters) ** 2;

  const friends = countAmong([...new Set(tiles)], FRIENDLY);
  value += (FRIENDLY_PAIR * friends * (friends - 1)) / 2;
  return leave.includes('Q') && leave.includes('U') ? value + Q_WITH_U : value;
}
