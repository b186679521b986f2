// A type's bots, hints and reviews, as the server asks for them.
import type { BotTurn, GameReview, GameType } from './define-game.js';
import { LEVELS, type Budget, type Hint, type Judgement, type Observation } from './engine.js';
import { chanceOf, type Random } from './random.js';
import type { Tagged } from './vocabulary.js';

/** What a call is given besides what its seat sees. */
export type ThinkingContext = Readonly<{ random: Random; budget: Budget }>;

export type ReviewSettings<Options = unknown, State = unknown, Move extends Tagged = Tagged> = Omit<
  GameReview<State, Move, Options, unknown>,
  'judge'
>;

export interface RulesEngine {
  /** Those that `choose` plays. */
  readonly levels: readonly string[];
  /** For an owner's game: the module that the threads load it from, or null where it has none. */
  readonly module?: string | null;
  /** Whether its observations have the `state`. */
  readonly needsState?: boolean;
  choose(observation: Observation, level: string, context: ThinkingContext): Promise<Tagged>;
  hint?(observation: Observation, context: ThinkingContext): Promise<Hint>;
  readonly review?: ReviewSettings & {
    judge(
      observation: Observation,
      played: Tagged,
      context: ThinkingContext,
      next?: Judgement,
    ): Promise<Judgement | null>;
  };
}

/** Leaves the state out: a game's bots see what their seat sees. */
const botTurnOf = (
  { state: _state, ...seen }: Observation,
  { random, budget }: ThinkingContext,
): BotTurn => ({
  ...seen,
  random: chanceOf(random),
  budget,
});

/** Undefined for a game that has no bots, hints or reviews of its own. */
export function engineOf(game: GameType): RulesEngine | undefined {
  const { type, bots = {}, review } = game;
  const levels = Object.keys(bots);
  const [hint, judge] = [game.hint?.bind(game), review?.judge?.bind(review)];
  if (levels.length === 0 && hint === undefined && judge === undefined) return undefined;
  return {
    levels,
    async choose(observation, level, context) {
      const bot = bots[level];
      if (bot === undefined) throw new Error(`The game type ${type} has no bot "${level}".`);
      return bot.call(bots, botTurnOf(observation, context));
    },
    hint: hint && (async (observation, context) => hint(botTurnOf(observation, context))),
    review: judge && {
      ...review,
      judge: async (observation, played, context, next) =>
        judge(botTurnOf(observation, context), played, next),
    },
  };
}

/** Only `easy` may play at random: under the name hard, that would give away a hard bot's rating. */
export function botLevelsOf(engine: RulesEngine | undefined): string[] {
  const levels = ['easy', ...(engine?.levels ?? [])];
  return [...new Set([...LEVELS.filter((level) => levels.includes(level)), ...levels])];
}

/** Undefined for a bot that plays at random. One whose level has since gone plays on as well as it can. */
export const levelPlayedBy = (engine: RulesEngine | undefined, level: string): string | undefined =>
  (level === 'easy' ? [level] : [level, 'hard']).find((known) => engine?.levels.includes(known));
