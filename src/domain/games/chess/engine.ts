import type { Engine } from '../../core/engine.js';
import { answerWith, answerOrGiveUp } from './answers.js';
import { analyse } from './engine/analyse.js';
import { reasonFor } from './explain.js';
import { judgedMove, judgementOf } from './judgement.js';
import { think } from './levels.js';
import type { Move, Options, View } from './schemas.js';
import { boardAfter } from './trail.js';
import { uciOf } from './write-move.js';

export const engine: Engine<Options, View, Move> = {
  choose(observation, level, random, budget) {
    const { move, score } = think(boardAfter(observation.view.trail), level, random, budget);
    // A beginner plays on, and leaves the winner the pleasure of the mate.
    return (level === 'easy' ? answerWith : answerOrGiveUp)(observation, uciOf(move), score);
  },

  hint(observation, _random, budget) {
    const board = boardAfter(observation.view.trail);
    const { best } = analyse(board, budget);
    const move = answerWith(observation, uciOf(best.move), best.score);
    if (move.type === 'move') return { move, reason: reasonFor(board, best) };
    const verb = move.type === 'claim-draw' ? 'Claim' : 'Accept';
    return { move, reason: `${verb} the draw: playing on promises you no more than that.` };
  },

  judge({ view }, move, budget) {
    if (move.type !== 'move') return null;
    const board = boardAfter(view.trail);
    const { asked, best } = analyse(board, budget, { asked: judgedMove(board, move) });
    return judgementOf(board, asked, best);
  },
};
