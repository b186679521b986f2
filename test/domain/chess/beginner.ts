import {
  isCheckmate,
  hasLegalMove,
  legalMovesOn,
} from '../../../src/domain/games/chess/board/generate.js';
import { promotionOf } from '../../../src/domain/games/chess/board/pieces.js';
import { engine } from '../../../src/domain/games/chess/engine.js';
import { exchangeGain } from '../../../src/domain/games/chess/engine/exchange.js';
import { boardFrom } from '../../../src/domain/games/chess/fen.js';
import { uciOf } from '../../../src/domain/games/chess/write-move.js';
import { countedBudget } from '../../support/engines.js';

/**
 * A model of a child who has learnt the rules and the simple mates. It takes what is free, and does not put
 * a piece where it is taken for nothing. Otherwise it moves at random, and never sees a threat.
 */
export const beginner = (random) => (observation) => {
  const board = boardFrom(observation.view.fen);
  if (board.sizeOf(board.turn ^ 1) === 1)
    return engine.choose(observation, 'medium', random, countedBudget(20));
  function appealOf(move) {
    const gain = exchangeGain(board, move) + 100 * promotionOf(move) + random.below(50);
    board.make(move);
    const appeal = isCheckmate(board) ? Infinity : hasLegalMove(board) ? gain : -1000;
    board.unmake();
    return { move, appeal };
  }
  const { move } = legalMovesOn(board)
    .map(appealOf)
    .reduce((best, other) => (other.appeal > best.appeal ? other : best));
  return { type: 'move', notation: uciOf(move) };
};
