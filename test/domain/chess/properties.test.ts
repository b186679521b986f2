import { Chess } from 'chess.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pick } from '../../../src/domain/core/random.js';
import { chess } from '../../../src/domain/games/chess/rules.js';
import { DRAW_MOVES } from '../../../src/domain/games/chess/schemas.js';
import { accepted } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';
import { checkRules } from '../../support/rules-suite.js';

const FENS = [
  'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1',
  '1n2k1n1/P5PP/8/2pP4/8/8/pp3p1p/1N1K2N1 w - c6 0 30',
  '3qk3/8/8/Q6Q/8/2N3N1/8/Q3K3 b - - 90 70',
];

describe('chess', () => {
  checkRules(chess, {
    options: fc.constantFrom({}, ...FENS.map((fen) => ({ preset: { fen } }))),
    strayMoves: fc.oneof(
      fc
        .constantFrom('e4', 'Nf3', 'O-O', 'a7a8', '--', 'Qd4', '')
        .map((notation) => ({ type: 'move', notation })),
      fc.constantFrom(...DRAW_MOVES).map((type) => ({ type })),
    ),
    runs: 12,
  });

  it.each([undefined, ...FENS])('agrees with chess.js in random games from %s', (fen) => {
    const random = seededRandom(fen);
    for (let game = 0; game < 3; game += 1) {
      const oracle = new Chess(fen);
      let { state } = chess.setup(fen ? { preset: { fen } } : {}, 2, random);
      for (let ply = 0; ply < 100 && state.ending === null; ply += 1) {
        const [seat] = chess.status(state).toAct;
        const sans: string[] = chess.legalMoves(state, seat).flatMap((move) => move.san ?? []);
        expect(sans.toSorted()).toEqual(oracle.moves().toSorted());
        const notation = pick(sans, random);
        ({ state } = accepted(chess.apply(state, seat, { type: 'move', notation }, random)));
        expect(state.lastMove.notation).toBe(oracle.move(notation).lan);
        expect([state.fen, state.check]).toEqual([oracle.fen(), oracle.inCheck()]);
      }
      expect(state.ending?.reason === 'checkmate').toBe(oracle.isCheckmate());
    }
  });
});
