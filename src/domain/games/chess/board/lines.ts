// What reaches what. With 0x88 squares, the difference of two squares says how they lie.
import {
  BLACK,
  forwardFor,
  KING,
  KNIGHT,
  PAWN,
  pieceOf,
  slides,
  stepsOf,
  WHITE,
} from './pieces.js';

const CENTRE = 119;
/** A bit for each piece that attacks across this difference on an empty board. */
const REACH = new Int32Array(2 * CENTRE + 1);
const STEP = new Int8Array(2 * CENTRE + 1);

function addReach(piece: number, step: number, length: number): void {
  for (let distance = 1; distance <= length; distance += 1) {
    const index = CENTRE + step * distance;
    REACH[index] = (REACH[index] ?? 0) | (1 << piece);
    STEP[index] = step;
  }
}

for (const colour of [WHITE, BLACK]) {
  for (const side of [-1, 1]) addReach(pieceOf(colour, PAWN), forwardFor(colour) + side, 1);
  for (let kind = KNIGHT; kind <= KING; kind += 1) {
    for (const step of stepsOf(kind)) addReach(pieceOf(colour, kind), step, slides(kind) ? 7 : 1);
  }
}

/** The step that leads from one square to the other, or 0. */
export const stepBetween = (from: number, to: number): number => STEP[CENTRE + to - from] ?? 0;

/** Whether `piece` would attack `to` if nothing stood in between. */
export const reaches = (piece: number, from: number, to: number): boolean =>
  ((REACH[CENTRE + to - from] ?? 0) & (1 << piece)) !== 0;

/** Whether the piece on `from` attacks `to`. */
export function attacks(squares: Int8Array, from: number, to: number): boolean {
  if (!reaches(squares[from] ?? 0, from, to)) return false;
  const step = stepBetween(from, to);
  for (let square = from + step; square !== to; square += step) {
    if (squares[square] !== 0) return false;
  }
  return true;
}
