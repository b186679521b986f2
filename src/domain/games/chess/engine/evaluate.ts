// How good a quiet position is, in centipawns for the side to move.
import type { Board } from '../board/board.js';
import * as pieces from '../board/pieces.js';
import { addKingPressure, addShelter } from './king-terms.js';
import { centrality, distance, forceOf, hasPieces, inwards, valueOf } from './measures.js';
import { addPawn } from './pawn-terms.js';
import { addPieces, addThreats } from './piece-terms.js';
import { beginSurvey } from './survey.js';
import { endOf, middleOf, Tally } from './tally.js';
import { TERM } from './terms.js';

const { BISHOP, BLACK, fileOf, KING, kindOf, KNIGHT, PAWN, pieceOf, rankFor, rankOf } = pieces;
const { ROOK, shadeOf, WHITE } = pieces;

/** What `forceOf` gives for both sides at the start. */
const FULL_FORCE = 62;
/** With less, a side cannot harm a king. */
const FORCE_TO_ATTACK = 9;

const sharedTally = new Tally();

function addSide(tally: Tally, board: Board, colour: number): void {
  for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
    const square = board.squareOf(colour, index);
    const kind = kindOf(board.at(square));
    tally.add(TERM.square + kind * 32 + rankFor(colour, square) * 4 + inwards(fileOf(square)), 1);
    if (kind === KING) continue;
    tally.add(TERM.material + kind, 1);
    addThreats(tally, colour, kind, square);
    if (kind === PAWN) addPawn(tally, board, colour, square);
  }
  addShelter(tally, colour, board.kingOf(colour));
  if (forceOf(board, colour) >= FORCE_TO_ATTACK) addKingPressure(tally, board, colour);
}

export function addTerms(tally: Tally, board: Board): void {
  const us = board.turn;
  beginSurvey(board);
  tally.sum = 0;
  tally.sign = 1;
  tally.add(TERM.tempo, 1);
  addPieces(tally, board, us);
  tally.sign = -1;
  addPieces(tally, board, us ^ 1);
  addSide(tally, board, us ^ 1);
  tally.sign = 1;
  addSide(tally, board, us);
}

/** From 1 with all pieces on the board to 0 with none. */
export const middlegameShare = (board: Board): number =>
  Math.min(FULL_FORCE, forceOf(board, WHITE) + forceOf(board, BLACK)) / FULL_FORCE;

function bishopOf(board: Board, colour: number): number | undefined {
  for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
    const square = board.squareOf(colour, index);
    if (kindOf(board.at(square)) === BISHOP) return square;
  }
  return undefined;
}

function hasOnlyOppositeBishops(board: Board): boolean {
  if (forceOf(board, WHITE) !== 3 || forceOf(board, BLACK) !== 3) return false;
  const white = bishopOf(board, WHITE);
  const black = bishopOf(board, BLACK);
  return white !== undefined && black !== undefined && shadeOf(white) !== shadeOf(black);
}

/** What part of a lead is real, where the material may not be enough to win. */
export function realShare(board: Board, leader: number): number {
  const force = forceOf(board, leader);
  const pawns = board.countOf(pieceOf(leader, PAWN));
  const hasOnlyKnights = force === 3 * board.countOf(pieceOf(leader, KNIGHT));
  if (pawns === 0 && (force < 5 || (force === 6 && hasOnlyKnights))) return 1 / 32;
  if (force - forceOf(board, leader ^ 1) >= 4) return 1;
  if (pawns === 0) return 1 / 8;
  return hasOnlyOppositeBishops(board) ? 0.45 : Math.min(1, 0.55 + 0.11 * pawns);
}

/** Against a bare king: drive it to a corner in which it can be mated, and come close. */
function huntBonus(board: Board, hunter: number): number {
  const prey = board.kingOf(hunter ^ 1);
  const closeness = 7 - distance(board.kingOf(hunter), prey);
  const bishop = forceOf(board, hunter) === 6 ? bishopOf(board, hunter) : undefined;
  if (bishop === undefined) return 14 * (6 - centrality(prey)) + 14 * closeness;
  const file = shadeOf(bishop) === 0 ? fileOf(prey) : 7 - fileOf(prey);
  return 35 * Math.abs(file + rankOf(prey) - 7) + 14 * closeness;
}

function realLead(board: Board, leader: number, lead: number): number {
  const real = lead * realShare(board, leader);
  const isHunt =
    real > valueOf(ROOK) - valueOf(PAWN) &&
    !hasPieces(board, leader ^ 1) &&
    forceOf(board, leader) >= 5;
  return isHunt ? real + huntBonus(board, leader) : real;
}

export function evaluate(board: Board): number {
  addTerms(sharedTally, board);
  const share = middlegameShare(board);
  const blend = middleOf(sharedTally.sum) * share + endOf(sharedTally.sum) * (1 - share);
  const us = board.turn;
  const score = blend >= 0 ? realLead(board, us, blend) : -realLead(board, us ^ 1, -blend);
  // A lead fades as the fifty-move rule nears, which urges the leader to make progress.
  return ((score * (256 - board.quietPlies)) / 256) | 0;
}
