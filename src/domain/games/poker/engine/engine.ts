// The bots, hints and reviews of hold'em and Omaha. Their work is bounded, so they need no budget.
import type { Engine } from '../../../core/engine.js';
import { headsUpMove } from '../heads-up/heads-up.js';
import type { Move, Options, View } from '../schemas.js';
import { oddsOf } from './equity.js';
import { reasonFor } from './explain.js';
import { judge } from './judge.js';
import { plainPlan, PLANNERS } from './levels.js';
import { moveFor, spotOf } from './read-table.js';

export const engine: Engine<Options, View, Move> = {
  choose(observation, level, random) {
    const spot = spotOf(observation);
    const solved = level === 'hard' ? headsUpMove(observation, spot, random) : null;
    return solved ?? moveFor(PLANNERS[level](spot, random), spot);
  },

  hint(observation, random) {
    const { seat, view } = observation;
    const spot = spotOf(observation);
    const odds = oddsOf(view.holeCards[seat] ?? [], view.board, spot.opponents.length, random);
    const plan = plainPlan(spot, odds.share);
    return {
      move: moveFor(plan, spot),
      reason: reasonFor(view.handName ?? 'these cards', odds, plan, spot),
      odds: { win: odds.win, tie: odds.tie },
    };
  },

  judge,
};
