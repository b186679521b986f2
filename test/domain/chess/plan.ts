import fc from 'fast-check';
import { DRAW_MOVES } from '../../../src/domain/games/chess/schemas.js';

export const FENS = [
  'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1',
  '1n2k1n1/P5PP/8/2pP4/8/8/pp3p1p/1N1K2N1 w - c6 0 30',
  '3qk3/8/8/Q6Q/8/2N3N1/8/Q3K3 b - - 90 70',
];

export const plan = {
  options: fc.constantFrom({}, ...FENS.map((fen) => ({ preset: { fen } }))),
  strayMoves: fc.oneof(
    fc
      .constantFrom('e4', 'Nf3', 'O-O', 'a7a8', '--', 'Qd4', '')
      .map((notation) => ({ type: 'move', notation })),
    fc.constantFrom(...DRAW_MOVES).map((type) => ({ type })),
  ),
  runs: 12,
};
