// What the evaluation counts. Each term has a weight for the middlegame and one for the endgame.

/** How many terms each group has. Those of 7 are by kind of piece, and those of 8 by rank. */
export const GROUP_SIZES = {
  material: 7,
  /** By kind, rank, and the file's distance from the rim. */
  square: 7 * 32,
  /** By kind, and the number of squares that no enemy pawn guards. */
  mobility: 7 * 28,
  bishopPair: 1,
  /** For each own pawn on the bishop's shade. */
  badBishop: 1,
  outpost: 7,
  behindPawn: 1,
  rookOnOpenFile: 1,
  rookOnHalfOpenFile: 1,

  doubled: 1,
  /** These two are for a file with an enemy pawn ahead, and without. */
  isolated: 2,
  backward: 2,
  supported: 8,
  sideBySide: 8,
  passed: 8,
  passedBlocked: 8,
  passedFree: 8,
  /** These two are for each step between a king and the square ahead of the pawn. */
  passedOwnKing: 8,
  passedTheirKing: 8,
  outrunsKing: 1,

  /** By the rank of the nearest pawn, or 0 for none: on the king's file, and then on one beside it. */
  shelter: 16,
  storm: 8,
  stormBlocked: 8,
  /** For each square near the enemy king that a piece attacks, times the attackers. */
  kingAttack: 7,
  kingAttackWithoutQueen: 1,
  weakNearKing: 1,
  safeCheck: 7,

  /** These four are by the kind that is attacked. */
  threatByPawn: 7,
  threatByMinor: 7,
  threatByRook: 7,
  hanging: 7,
  tempo: 1,
} as const;

export type Group = keyof typeof GROUP_SIZES;

export const GROUPS = Object.keys(GROUP_SIZES) as readonly Group[];

const sizeOf = (groups: readonly Group[]): number =>
  groups.reduce((sum, group) => sum + GROUP_SIZES[group], 0);

/** Each group's first term. */
export const TERM = Object.fromEntries(
  GROUPS.map((group, index) => [group, sizeOf(GROUPS.slice(0, index))]),
) as Readonly<Record<Group, number>>;
