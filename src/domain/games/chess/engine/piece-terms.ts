import type { Board } from '../board/board.js';
import * as pieces from '../board/pieces.js';
import { attackersOf, surveyPiece, ownPawnsOn, pawnsOnShade, theirPawnsOn } from './survey.js';
import type { Tally } from './tally.js';
import { TERM } from './terms.js';

const { BISHOP, fileOf, KING, kindOf, KNIGHT, PAWN, pieceOf, QUEEN, rankFor, ROOK } = pieces;
const { shadeOf } = pieces;

const MOST_ATTACKERS = 4;
const MINORS = (1 << KNIGHT) | (1 << BISHOP);

/** By kind: how many squares near the enemy king it attacks. */
const hitsByKind = new Int32Array(KING);

function addPlace(tally: Tally, colour: number, kind: number, square: number): void {
  const file = fileOf(square);
  const rank = rankFor(colour, square);
  if (kind === ROOK && ownPawnsOn(colour, file) === 0)
    tally.add(theirPawnsOn(colour, file) === 0 ? TERM.rookOnOpenFile : TERM.rookOnHalfOpenFile, 1);
  if (kind > BISHOP) return;
  if (kind === BISHOP) tally.add(TERM.badBishop, pawnsOnShade(colour, shadeOf(square)));
  if ((ownPawnsOn(colour, file) & (2 << rank)) !== 0) tally.add(TERM.behindPawn, 1);
  const chasers = (theirPawnsOn(colour, file - 1) | theirPawnsOn(colour, file + 1)) >> (rank + 1);
  if (rank >= 3 && chasers === 0 && (attackersOf(colour, square) & (1 << PAWN)) !== 0)
    tally.add(TERM.outpost + kind, 1);
}

/** Knights, bishops, rooks and queens. It also marks what they attack. */
export function addPieces(tally: Tally, board: Board, colour: number): void {
  let attackers = 0;
  for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
    const from = board.squareOf(colour, index);
    const kind = kindOf(board.at(from));
    if (kind === PAWN || kind === KING) continue;
    const counts = surveyPiece(colour, kind, from);
    const freedom = counts & 0xff;
    const hits = counts >> 8;
    tally.add(TERM.mobility + kind * 28 + freedom, 1);
    addPlace(tally, colour, kind, from);
    hitsByKind[kind] = (hitsByKind[kind] as number) + hits;
    if (hits > 0) attackers += 1;
  }
  if (board.countOf(pieceOf(colour, BISHOP)) > 1) tally.add(TERM.bishopPair, 1);

  // Attackers multiply each other's force, and without the queen they seldom mate.
  const hasQueen = board.countOf(pieceOf(colour, QUEEN)) > 0;
  for (let kind = KNIGHT; kind <= QUEEN; kind += 1) {
    const force = (hitsByKind[kind] as number) * Math.min(attackers, MOST_ATTACKERS);
    tally.add(hasQueen ? TERM.kingAttack + kind : TERM.kingAttackWithoutQueen, force);
    hitsByKind[kind] = 0;
  }
}

/** Against `colour`'s own piece or pawn, once all attacks are marked. */
export function addThreats(tally: Tally, colour: number, kind: number, square: number): void {
  const attackers = attackersOf(colour ^ 1, square);
  if (attackers === 0) return;
  const guards = attackersOf(colour, square);
  if ((attackers & (1 << PAWN)) !== 0) tally.add(TERM.threatByPawn + kind, -1);
  if (kind < ROOK && (guards & (1 << PAWN)) !== 0) return;
  if ((attackers & MINORS) !== 0) tally.add(TERM.threatByMinor + kind, -1);
  if ((attackers & (1 << ROOK)) !== 0) tally.add(TERM.threatByRook + kind, -1);
  if (guards === 0) tally.add(TERM.hanging + kind, -1);
}
