import { Chess } from 'chess.js';
import { describe, expect, it } from 'vitest';
import { pick } from '../../../src/domain/core/random.js';
import { chess } from '../../../src/domain/games/chess/rules.js';
import { accepted } from '../../support/domain.js';
import { seededRandom } from '../../support/engines.js';
import { FENS } from './plan.js';

describe('chess', () => {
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
