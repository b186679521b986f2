// What the evaluation counts, in centipawns.
import {
  BISHOP,
  BLACK,
  fileOf,
  isOnBoard,
  KING,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  rankFor,
  rankOf,
  ROOK,
  WHITE,
} from '../board/pieces.js';

/** A middlegame and an endgame weight in one number, so that one addition sums both. */
export const pair = (middle: number, end: number): number => (end << 16) + middle;
export const middleOf = (sum: number): number => (sum << 16) >> 16;
export const endOf = (sum: number): number => (sum + 0x8000) >> 16;

const VALUES = Int32Array.of(0, 100, 320, 330, 500, 950, 10_000);
/** The plain worth of a kind, for exchanges. */
export const valueOf = (kind: number): number => VALUES[kind] ?? 0;

/** From 0 on the rim to 3. */
const inwards = (line: number): number => Math.min(line, 7 - line);
/** From 0 in a corner to 6. */
export const centrality = (square: number): number =>
  inwards(fileOf(square)) + inwards(rankOf(square));

export const distance = (one: number, other: number): number =>
  Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));

const KING_FILES = [20, 35, 15, -15, -5, -10, 35, 20];

/** A piece's worth on a square, with the rank counted from its own side. */
function worth(kind: number, file: number, rank: number): number {
  const centre = inwards(file) + inwards(rank);
  const isAtHome = Number(rank === 0);
  switch (kind) {
    case PAWN: {
      const advance = Math.min(rank - 1, 3) * ([0, 0, 4, 11][inwards(file)] ?? 0);
      return pair(80 + advance, 105 + 3 * rank);
    }
    case KNIGHT:
      return pair(295 + 9 * centre + 4 * Math.min(rank, 5), 290 + 8 * centre);
    case BISHOP:
      return pair(335 + 3 * centre - 14 * isAtHome, 320 + 4 * centre);
    case ROOK:
      return pair(465 + 4 * inwards(file), 550) + (rank === 6 ? pair(18, 18) : 0);
    case QUEEN:
      return pair(990 + centre, 985 + 7 * centre);
    default:
      return pair((KING_FILES[file] ?? 0) - 24 * Math.min(rank, 4), 13 * centre);
  }
}

const PLACES = new Int32Array(15 * 128);
for (const colour of [WHITE, BLACK]) {
  for (let kind = PAWN; kind <= KING; kind += 1) {
    for (let square = 0; square < 128; square += 1) {
      if (isOnBoard(square))
        PLACES[pieceOf(colour, kind) * 128 + square] = worth(
          kind,
          fileOf(square),
          rankFor(colour, square),
        );
    }
  }
}

export const worthOn = (piece: number, square: number): number => PLACES[piece * 128 + square] ?? 0;

/** By kind: each square that a piece can go to, beyond the usual number. */
export const MOBILITY: Int32Array = Int32Array.of(
  0,
  0,
  pair(5, 5),
  pair(5, 5),
  pair(3, 4),
  pair(1, 3),
);
export const USUAL_MOBILITY: Int32Array = Int32Array.of(0, 0, 4, 6, 6, 12);
/** By kind: how much a piece that bears on the enemy king adds to the attack. */
export const MENACE: Int32Array = Int32Array.of(0, 0, 3, 2, 3, 5);
/** By rank. */
export const PASSED_PAWN: Int32Array = Int32Array.of(
  0,
  pair(0, 8),
  pair(2, 12),
  pair(8, 26),
  pair(24, 50),
  pair(50, 95),
  pair(90, 150),
);

export const DOUBLED_PAWN: number = pair(-9, -18);
export const ISOLATED_PAWN: number = pair(-11, -12);
export const CONNECTED_PAWN: number = pair(6, 6);
export const BISHOP_PAIR: number = pair(28, 48);
export const ROOK_ON_OPEN_FILE: number = pair(28, 10);
export const ROOK_ON_HALF_OPEN_FILE: number = pair(12, 8);
export const ATTACKED_BY_PAWN: number = pair(-35, -25);
export const SHIELD_ADVANCED: number = pair(-9, 0);
export const SHIELD_MISSING: number = pair(-24, 0);
export const TEMPO = 12;
