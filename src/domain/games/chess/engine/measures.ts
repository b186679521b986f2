// Plain measures of pieces and squares.
import type { Board } from '../board/board.js';
import { BISHOP, fileOf, KNIGHT, PAWN, pieceOf, QUEEN, rankOf, ROOK } from '../board/pieces.js';

const VALUES = Int32Array.of(0, 100, 320, 330, 500, 950, 10_000);
/** The plain worth of a kind in centipawns, for exchanges. */
export const valueOf = (kind: number): number => VALUES[kind] ?? 0;

/** A side's pieces, in pawns. */
export const forceOf = (board: Board, colour: number): number =>
  3 * (board.countOf(pieceOf(colour, KNIGHT)) + board.countOf(pieceOf(colour, BISHOP))) +
  5 * board.countOf(pieceOf(colour, ROOK)) +
  9 * board.countOf(pieceOf(colour, QUEEN));

/** Other than the king and pawns. */
export const hasPieces = (board: Board, colour: number): boolean =>
  board.sizeOf(colour) - board.countOf(pieceOf(colour, PAWN)) > 1;

/** Of a file or a rank: from 0 on the rim to 3. */
export const inwards = (line: number): number => Math.min(line, 7 - line);
/** From 0 in a corner to 6. */
export const centrality = (square: number): number =>
  inwards(fileOf(square)) + inwards(rankOf(square));

export const distance = (one: number, other: number): number =>
  Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));
