// How good a quiet position is, in centipawns for the side to move.
import type { Board } from '../board/board.js';
import {
  BISHOP,
  BLACK,
  colourOf,
  EMPTY,
  fileOf,
  forwardFor,
  isOnBoard,
  KING,
  kindOf,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  rankOf,
  ROOK,
  shadeOf,
  stepsOf,
  WHITE,
} from '../board/pieces.js';
import { hasPieces, pawnWorth, rookFileWorth, shieldWorth, surveyPawns } from './pawns.js';
import {
  ATTACKED_BY_PAWN,
  BISHOP_PAIR,
  centrality,
  distance,
  endOf,
  MENACE,
  middleOf,
  MOBILITY,
  pair,
  TEMPO,
  USUAL_MOBILITY,
  valueOf,
  worthOn,
} from './weights.js';

/** What `forceOf` gives for both sides at the start. */
const FULL_FORCE = 62;
const MAX_KING_DANGER = 550;

/** By the difference of two squares, plus 119: whether they are the same or touch. */
const TOUCHES = Int8Array.from({ length: 239 }, (_, index) =>
  Number([0, 1, 15, 16, 17].includes(Math.abs(index - 119))),
);

/** A side's pieces, in pawns. */
const forceOf = (board: Board, colour: number): number =>
  3 * (board.countOf(pieceOf(colour, KNIGHT)) + board.countOf(pieceOf(colour, BISHOP))) +
  5 * board.countOf(pieceOf(colour, ROOK)) +
  9 * board.countOf(pieceOf(colour, QUEEN));

function isGuardedByPawn(board: Board, square: number, by: number): boolean {
  const behind = square - forwardFor(by);
  const pawn = pieceOf(by, PAWN);
  return (
    (isOnBoard(behind - 1) && board.at(behind - 1) === pawn) ||
    (isOnBoard(behind + 1) && board.at(behind + 1) === pawn)
  );
}

function sideWorth(board: Board, colour: number): number {
  const them = colour ^ 1;
  const theirKing = board.kingOf(them);
  let sum = shieldWorth(colour, board.kingOf(colour));
  let attackers = 0;
  let menace = 0;
  for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
    const from = board.squareOf(colour, index);
    const kind = kindOf(board.at(from));
    sum += worthOn(board.at(from), from);
    if (kind === PAWN) sum += pawnWorth(board, colour, from);
    if (kind === PAWN || kind === KING) continue;

    const steps = stepsOf(kind);
    let freedom = 0;
    let nearKing = 0;
    for (let way = 0; way < steps.length; way += 1) {
      const step = steps[way] ?? 0;
      for (let to = from + step; isOnBoard(to); to += step) {
        const target = board.at(to);
        nearKing += TOUCHES[119 + to - theirKing] ?? 0;
        if (target === EMPTY || colourOf(target) === them) freedom += 1;
        if (target !== EMPTY || kind === KNIGHT) break;
      }
    }
    sum += (MOBILITY[kind] ?? 0) * (freedom - (USUAL_MOBILITY[kind] ?? 0));
    if (kind === ROOK) sum += rookFileWorth(colour, from);
    if (isGuardedByPawn(board, from, them)) sum += ATTACKED_BY_PAWN;
    if (nearKing > 0) {
      attackers += 1;
      menace += (MENACE[kind] ?? 0) + nearKing;
    }
  }
  if (board.countOf(pieceOf(colour, BISHOP)) > 1) sum += BISHOP_PAIR;
  // Attackers multiply each other's force, and without the queen they seldom mate.
  const hasQueen = board.countOf(pieceOf(colour, QUEEN)) > 0;
  const danger = attackers > 1 ? (menace * menace) >> (hasQueen ? 1 : 3) : menace;
  return sum + pair(Math.min(danger, MAX_KING_DANGER), 0);
}

/** Against a bare king: drive it to a corner in which it can be mated, and come close. */
function huntBonus(board: Board, hunter: number): number {
  const prey = board.kingOf(hunter ^ 1);
  const closeness = 7 - distance(board.kingOf(hunter), prey);
  const bishop =
    forceOf(board, hunter) === 6
      ? board.squaresOf(hunter).find((square) => kindOf(board.at(square)) === BISHOP)
      : undefined;
  if (bishop === undefined) return 14 * (6 - centrality(prey)) + 14 * closeness;
  const file = shadeOf(bishop) === 0 ? fileOf(prey) : 7 - fileOf(prey);
  return 35 * Math.abs(file + rankOf(prey) - 7) + 14 * closeness;
}

/** What a lead is really worth, where the material may not be enough to win. */
function realLead(board: Board, leader: number, lead: number): number {
  const force = forceOf(board, leader);
  if (board.countOf(pieceOf(leader, PAWN)) === 0) {
    const hasOnlyKnights = force === 3 * board.countOf(pieceOf(leader, KNIGHT));
    if (force < 5 || (force === 6 && hasOnlyKnights)) return lead >> 5;
    if (force - forceOf(board, leader ^ 1) < 4) return lead >> 2;
  }
  const isHunt =
    force >= 5 && !hasPieces(board, leader ^ 1) && lead > valueOf(ROOK) - valueOf(PAWN);
  return isHunt ? lead + huntBonus(board, leader) : lead;
}

export function evaluate(board: Board): number {
  surveyPawns(board);
  const us = board.turn;
  const sum = sideWorth(board, us) - sideWorth(board, us ^ 1);
  const force = Math.min(FULL_FORCE, forceOf(board, WHITE) + forceOf(board, BLACK));
  const blend = ((middleOf(sum) * force + endOf(sum) * (FULL_FORCE - force)) / FULL_FORCE) | 0;
  const score = blend >= 0 ? realLead(board, us, blend) : 0 - realLead(board, us ^ 1, -blend);
  // A lead fades as the fifty-move rule nears, which urges the leader to make progress.
  return (((score * (256 - board.quietPlies)) / 256) | 0) + TEMPO;
}
