// Where the pawns stand and what is attacked, on the board that is being evaluated.
import type { Board } from '../board/board.js';
import * as pieces from '../board/pieces.js';

const { BLACK, fileOf, forwardFor, isOnBoard, KING, kindOf, KNIGHT, PAWN } = pieces;
const { rankFor, rankOf, shadeOf, squareAt, stepsOf, WHITE } = pieces;

/** In a square's attackers, beside a bit for each kind. */
export const TWICE = 1;

// A square has a byte of attackers for each colour, and above those these flags, by colour too.
const PAWN_FLAG = 16;
const NEAR_KING_FLAG = 18;
const OCCUPIED = 1 << 20;

// After the squares, in one array that is cleared with one call. Files have a spare on each side.
const OWN_PAWNS = 128;
const THEIR_PAWNS = OWN_PAWNS + 20;
const PAWNS_ON_SHADE = THEIR_PAWNS + 20;
const facts = new Int32Array(PAWNS_ON_SHADE + 4);

const AROUND = Int32Array.from(stepsOf(KING));
/** By kind: its steps, and then a 0. */
const STEPS = Int32Array.from({ length: 16 * KING }, (_, at) => stepsOf(at >> 4)[at & 15] ?? 0);

export const attackersOf = (colour: number, square: number): number =>
  ((facts[square] as number) >> (8 * colour)) & 0xff;

/** These two give a bit for each rank, counted from `colour`'s side. */
export const ownPawnsOn = (colour: number, file: number): number =>
  facts[OWN_PAWNS + colour * 10 + file + 1] as number;

export const theirPawnsOn = (colour: number, file: number): number =>
  facts[THEIR_PAWNS + colour * 10 + file + 1] as number;

export const pawnsOnShade = (colour: number, shade: number): number =>
  facts[PAWNS_ON_SHADE + colour * 2 + shade] as number;

function setBits(at: number, bits: number): void {
  facts[at] = (facts[at] as number) | bits;
}

/** Gives what was known of the square before. */
function markAttack(colour: number, square: number, kind: number): number {
  const known = facts[square] as number;
  // Any earlier attacker carries into the ninth bit, which is quicker than asking.
  const twice = (((known >> (8 * colour)) & 0xff) + 0xff) >> 8;
  facts[square] = known | (((1 << kind) | twice) << (8 * colour));
  return known;
}

function surveyPawn(colour: number, square: number): void {
  const file = fileOf(square);
  const shade = PAWNS_ON_SHADE + colour * 2 + shadeOf(square);
  setBits(square, 1 << (PAWN_FLAG + colour));
  setBits(OWN_PAWNS + colour * 10 + file + 1, 1 << rankFor(colour, square));
  setBits(THEIR_PAWNS + (colour ^ 1) * 10 + file + 1, 1 << rankFor(colour ^ 1, square));
  facts[shade] = (facts[shade] as number) + 1;
  const ahead = square + forwardFor(colour);
  if (file > 0) markAttack(colour, ahead - 1, PAWN);
  if (file < 7) markAttack(colour, ahead + 1, PAWN);
}

const offTheRim = (line: number): number => Math.min(6, Math.max(1, line));

function surveyKing(colour: number, king: number): void {
  const middle = squareAt(offTheRim(fileOf(king)), offTheRim(rankOf(king)));
  setBits(middle, 1 << (NEAR_KING_FLAG + colour));
  for (let way = 0; way < AROUND.length; way += 1) {
    const step = AROUND[way] as number;
    setBits(middle + step, 1 << (NEAR_KING_FLAG + colour));
    if (isOnBoard(king + step)) markAttack(colour, king + step, KING);
  }
}

/** Surveys pawns and kings. `surveyPiece` then adds the other pieces' attacks. */
export function beginSurvey(board: Board): void {
  facts.fill(0);
  for (let colour = WHITE; colour <= BLACK; colour += 1) {
    for (let index = board.sizeOf(colour) - 1; index >= 0; index -= 1) {
      const square = board.squareOf(colour, index);
      setBits(square, OCCUPIED);
      if (kindOf(board.at(square)) === PAWN) surveyPawn(colour, square);
    }
    surveyKing(colour, board.kingOf(colour));
  }
}

/** In the low byte, the squares that it can go to and no enemy pawn guards. Above, those near the enemy king. */
export function surveyPiece(colour: number, kind: number, from: number): number {
  const them = colour ^ 1;
  let counts = 0;
  for (let at = kind << 4; STEPS[at] !== 0; at += 1) {
    const step = STEPS[at] as number;
    for (let to = from + step; isOnBoard(to); to += step) {
      const known = markAttack(colour, to, kind);
      const barred = (known >> (PAWN_FLAG + colour)) | (known >> (8 * them + PAWN));
      counts += (~barred & 1) + (((known >> (NEAR_KING_FLAG + them)) & 1) << 8);
      if (kind === KNIGHT || (known & OCCUPIED) !== 0) break;
    }
  }
  return counts;
}
