import type { Engine } from '../../../core/engine.js';
import type { WordGraph } from '../../words/word-graph.js';
import type { Move, Options, View } from '../schemas.js';
import { candidatesOf } from './choices.js';
import { explain, WHY_NO_ADVICE } from './explain.js';
import { judge } from './judge.js';
import { hard, moveFor, STRATEGIES } from './strategy.js';

const PASS: Move = { type: 'pass' };

export const engine: Engine<Options, View, Move, WordGraph> = {
  choose(seen, level, random) {
    if (seen.resource === undefined) return PASS;
    return moveFor(STRATEGIES[level](seen, candidatesOf(seen), random));
  },
  hint(seen) {
    if (seen.resource === undefined) return { move: PASS, reason: WHY_NO_ADVICE };
    const plays = candidatesOf(seen);
    const plan = hard(seen, plays);
    return { move: moveFor(plan), reason: explain(seen, plan, plays) };
  },
  judge,
};
