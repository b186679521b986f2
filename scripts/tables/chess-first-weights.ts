// Rules of thumb, from which the learning starts, and near which rare terms stay.
import { inwards } from '../../src/domain/games/chess/engine/measures.js';
import { GROUP_SIZES, GROUPS, type Group } from '../../src/domain/games/chess/engine/terms.js';

type Pair = readonly [middle: number, end: number];

const NONE: Pair = [0, 0];

const listed =
  (middle: readonly number[], end: readonly number[]) =>
  (index: number): Pair => [middle[index] ?? 0, end[index] ?? 0];

function onSquare(index: number): Pair {
  const [kind, rank, file] = [index >> 5, (index >> 2) & 7, index & 3];
  const centre = file + inwards(rank);
  const byKind: readonly Pair[] = [
    NONE,
    [Math.min(rank - 1, 3) * ([0, 0, 4, 9][file] ?? 0), 3 * rank],
    [8 * centre + 4 * Math.min(rank, 5) - 35, 8 * centre - 28],
    [3 * centre - (rank === 0 ? 20 : 8), 4 * centre - 14],
    [4 * file + (rank === 6 ? 12 : -6), rank === 6 ? 16 : 0],
    [centre - 2 * rank, 7 * centre - 24],
    [([25, 35, 0, -15][file] ?? 0) - 20 * Math.min(rank, 4), 12 * centre + 3 * Math.min(rank, 5)],
  ];
  return byKind[kind] ?? NONE;
}

/** The first few squares matter most. */
function mobility(index: number): Pair {
  const kind = Math.floor(index / 28);
  const more = Math.sqrt((index % 28) + 1) - Math.sqrt([0, 0, 6, 7, 7, 13][kind] ?? 0);
  const [middle, end] = listed([0, 0, 28, 26, 15, 11], [0, 0, 34, 36, 34, 30])(kind);
  return [middle * more, end * more];
}

const BY_GROUP: Readonly<Record<Group, (index: number) => Pair>> = {
  material: listed([0, 80, 335, 350, 465, 1000], [0, 115, 340, 355, 600, 1100]),
  square: onSquare,
  mobility,
  bishopPair: () => [25, 55],
  badBishop: () => [-3, -6],
  outpost: listed([0, 0, 24, 18], [0, 0, 16, 6]),
  behindPawn: () => [7, 6],
  rookOnOpenFile: () => [30, 8],
  rookOnHalfOpenFile: () => [12, 8],
  doubled: () => [-8, -20],
  isolated: listed([-5, -14], [-9, -14]),
  backward: listed([-3, -14], [-6, -12]),
  supported: listed([0, 0, 12, 10, 13, 30, 60], [0, 0, 9, 7, 13, 30, 40]),
  sideBySide: listed([0, 2, 6, 10, 24, 50, 70], [0, 0, 3, 9, 28, 70, 110]),
  passed: listed([0, 0, -3, 0, 18, 45, 95], [0, 6, 8, 14, 30, 60, 110]),
  passedBlocked: listed([0, 0, -4, -6, -8, -12, -25], [0, 0, -3, -10, -18, -35, -60]),
  passedFree: listed([0, 0, 0, 0, 4, 15, 40], [0, 2, 4, 12, 26, 55, 100]),
  passedOwnKing: listed([], [0, 0, -2, -6, -10, -13, -14]),
  passedTheirKing: listed([], [0, 0, 2, 8, 16, 25, 30]),
  outrunsKing: () => [0, 350],
  shelter: listed([-32, 8, 0, -16, -18, -18, -18, 0, -20, 6, 0, -10, -12, -12, -12], []),
  storm: listed([-6, 0, -22, -10, -2], []),
  stormBlocked: listed([0, 0, -20, -2], []),
  kingAttack: listed([0, 0, 5, 4, 5, 4], []),
  kingAttackWithoutQueen: () => [2, 0],
  weakNearKing: () => [12, 0],
  safeCheck: listed([0, 0, 60, 22, 55, 30], [0, 0, 5, 15, 8, 15]),
  threatByPawn: listed([0, 0, 50, 50, 60, 50], [0, 0, 25, 40, 20, 15]),
  threatByMinor: listed([0, 5, 22, 25, 48, 42], [0, 14, 25, 25, 20, 15]),
  threatByRook: listed([0, 0, 12, 14, 0, 55], [0, 16, 18, 18, 0, 15]),
  hanging: listed([0, 6, 18, 18, 15, 8], [0, 18, 16, 16, 10, 5]),
  tempo: () => [20, 14],
};

/** For each term in turn, its middlegame weight and then its endgame weight. */
export const FIRST_WEIGHTS: Float64Array = Float64Array.from(
  GROUPS.flatMap((group) =>
    Array.from({ length: GROUP_SIZES[group] }, (_, index) => BY_GROUP[group](index)).flat(),
  ),
);
