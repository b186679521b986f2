// Pieces, squares and moves as small numbers, which is what makes a search fast.
// The search's hottest files copy these into constants of their own, since V8 reads an import anew at each use.

/** A colour is also its seat. */
export const WHITE = 0;
export const BLACK = 1;

export const EMPTY = 0;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const QUEEN = 5;
export const KING = 6;

export const pieceOf = (colour: number, kind: number): number => (colour << 3) | kind;
export const kindOf = (piece: number): number => piece & 7;
export const colourOf = (piece: number): number => piece >> 3;

const LETTERS = '.PNBRQK..pnbrqk';
const KIND_NAMES = ['piece', 'pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;

/** As in FEN: White's are capitals. */
export const letterOf = (piece: number): string => LETTERS.charAt(piece);
export const pieceFromLetter = (letter: string): number => Math.max(EMPTY, LETTERS.indexOf(letter));
export const kindName = (kind: number): string => KIND_NAMES[kind] ?? 'piece';
export const colourName = (colour: number): string => (colour === WHITE ? 'White' : 'Black');

// A square is 16 × rank + file ("0x88"), so that one mask tells when a step leaves the board.
export const NO_SQUARE = -1;
export const squareAt = (file: number, rank: number): number => (rank << 4) | file;
export const fileOf = (square: number): number => square & 7;
export const rankOf = (square: number): number => square >> 4;
/** From 0 to 63. */
export const packed = (square: number): number => (square + (square & 7)) >> 1;
export const isOnBoard = (square: number): boolean => (square & 0x88) === 0;
export const shadeOf = (square: number): number => (fileOf(square) + rankOf(square)) & 1;
/** Counted from that colour's own side, from 0. */
export const rankFor = (colour: number, square: number): number => rankOf(square) ^ (colour * 7);
export const forwardFor = (colour: number): number => 16 - colour * 32;

export const squareName = (square: number): string =>
  'abcdefgh'.charAt(fileOf(square)) + (rankOf(square) + 1);
export const squareNamed = (name: string): number =>
  squareAt(name.charCodeAt(0) - 97, name.charCodeAt(1) - 49);

const DIAGONALS = [-17, -15, 15, 17];
const STRAIGHTS = [-16, -1, 1, 16];
const ALL_WAYS = [...DIAGONALS, ...STRAIGHTS];
const JUMPS = [-33, -31, -18, -14, 14, 18, 31, 33];
const STEPS = [[], [], JUMPS, DIAGONALS, STRAIGHTS, ALL_WAYS, ALL_WAYS];

/** For every kind but the pawn. */
export const stepsOf = (kind: number): readonly number[] => STEPS[kind] ?? [];
export const slides = (kind: number): boolean => kind >= BISHOP && kind <= QUEEN;

export const NO_MOVE = 0;
export const EN_PASSANT = 1 << 17;
export const CASTLES = 1 << 18;

export const moveOf = (from: number, to: number, promotion = EMPTY): number =>
  from | (to << 7) | (promotion << 14);
export const fromOf = (move: number): number => move & 127;
export const toOf = (move: number): number => (move >> 7) & 127;
export const promotionOf = (move: number): number => (move >> 14) & 7;

export type Castling = Readonly<{
  letter: string;
  /** Its bit in a board's `rights`. */
  right: number;
  colour: number;
  king: number;
  rook: number;
  /** Towards the rook. */
  step: number;
}>;

export const CASTLINGS: readonly Castling[] = [
  { letter: 'K', right: 1, colour: WHITE, king: 0x04, rook: 0x07, step: 1 },
  { letter: 'Q', right: 2, colour: WHITE, king: 0x04, rook: 0x00, step: -1 },
  { letter: 'k', right: 4, colour: BLACK, king: 0x74, rook: 0x77, step: 1 },
  { letter: 'q', right: 8, colour: BLACK, king: 0x74, rook: 0x70, step: -1 },
];
