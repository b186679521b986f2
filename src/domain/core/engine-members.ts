// Gives a built-in game's definition its bots, hints and reviews from an `Engine`.
import type { BotTurn, GameType } from './define-game.js';
import { LEVELS, type Budget, type Engine } from './engine.js';
import type { ReviewSettings } from './rules-engine.js';
import type { Tagged } from './vocabulary.js';

type Members<State, Move extends Tagged, Options, View> = Pick<
  GameType<State, Move, Tagged, Options, View>,
  'bots' | 'hint' | 'review'
>;

/** Loading an engine is no part of its time to think. */
function fromNow(budget: Budget): Budget {
  const spent = budget.usedShare();
  return { usedShare: () => budget.usedShare() - spent };
}

/**
 * `load` is a dynamic import, so that the main thread never holds an engine.
 * `review` is given for an engine that has `judge`.
 */
export function engineMembers<State, Move extends Tagged, Options, View>(
  load: () => Promise<Readonly<{ engine: Engine<Options, View, Move> }>>,
  review?: ReviewSettings<Options, State, Move>,
): Members<State, Move, Options, View> {
  type Turn = BotTurn<View, Move, Options>;
  const bots = LEVELS.map((level) => [
    level,
    async (turn: Turn) =>
      (await load()).engine.choose(turn, level, turn.random, fromNow(turn.budget)),
  ]);
  return {
    bots: Object.fromEntries(bots) as Record<string, (turn: Turn) => Promise<Move>>,
    hint: async (turn) => (await load()).engine.hint(turn, turn.random, fromNow(turn.budget)),
    review: review && {
      ...review,
      judge: async (turn, played, next) =>
        (await load()).engine.judge?.(turn, played, fromNow(turn.budget), next) ?? null,
    },
  };
}
