// Reads the server's moves and positions in the terms of a drawn board.
import type { Side, Square } from 'gchessboard';
import type { GameOf } from '../board.js';

/** A move in UCI, taken apart. `promotion` is empty for most. */
export type Step = Readonly<{ notation: string; from: Square; to: Square; promotion: string }>;

export const DRAW_MOVES = {
  'accept-draw': 'Accept the draw',
  'decline-draw': 'Decline the draw',
  'claim-draw': 'Claim a draw',
  'offer-draw': 'Offer a draw',
} as const;

export type DrawMove = keyof typeof DRAW_MOVES;

export const isDrawMove = (type: string): type is DrawMove => type in DRAW_MOVES;

const isSquare = (text: string): text is Square => /^[a-h][1-8]$/.test(text);

export const sideOf = (seat: number): Side => (seat === 0 ? 'white' : 'black');

export function stepOf(notation = ''): Step | undefined {
  const [from, to] = [notation.slice(0, 2), notation.slice(2, 4)];
  return isSquare(from) && isSquare(to)
    ? { notation, from, to, promotion: notation.slice(4) }
    : undefined;
}

export function checkedSquare({
  check,
  board,
  turn,
}: GameOf<'chess'>['state']): string | undefined {
  if (!check) return undefined;
  const place = board.join('').indexOf(turn === 0 ? 'K' : 'k');
  return `${'abcdefgh'.charAt(place % 8)}${8 - Math.floor(place / 8)}`;
}
