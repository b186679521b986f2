// The bots, hints and reviews of a game of one's own: its author's, checked, and else the search's.
import { z } from 'zod';
import type { GameType } from '../../core/define-game.js';
import { MARKS, type Hint, type Judgement, type Observation } from '../../core/engine.js';
import { hasSecrets, hidesState, type CompleteGame } from '../../core/game-defaults.js';
import { frozen } from '../../core/json.js';
import type { Tagged } from '../../core/rules.js';
import { engineOf, type ThinkingContext, type RulesEngine } from '../../core/rules-engine.js';
import { Answers, anyTagged } from './answers.js';
import {
  chooseBySearch,
  hintBySearch,
  judgeBySearch,
  LOST_AT,
  type SearchTurn,
} from './search/search.js';
import { sentMoveOf, type StoredMove, type StoredState } from './stored.js';

const SEARCH_LEVELS = ['medium', 'hard'] as const;

const share = z.number().min(0).max(1);
const hintSchema = z.object({
  move: anyTagged,
  reason: z.string().min(1),
  odds: z.object({ win: share, tie: share }).optional(),
});
const line = z.object({ move: anyTagged, evaluation: z.number(), verdict: z.string() });
const proof = z.enum(['win', 'draw', 'loss', 'no-loss']).nullable();
const judgementSchema = z
  .object({
    played: line,
    best: line,
    mark: z.enum(MARKS).nullable(),
    comment: z.string().nullable(),
    proof: z.object({ before: proof, after: proof }).optional(),
  })
  .nullable();

/** On the main thread, the options are otherwise those of the live game. */
const ownCopyOf = (observation: Observation): Observation => ({
  ...observation,
  options: structuredClone(observation.options),
});

/** The search runs only on the threads, and must not see what a `view` hides. */
const canSearch = (game: GameType, module: GameType['module']): boolean =>
  module !== undefined && (!hidesState(game) || game.redeal !== undefined);

export const canReview = (game: GameType, module: GameType['module']): boolean =>
  game.review?.judge !== undefined || (canSearch(game, module) && !hasSecrets(game));

/** The search is given `game` itself, since the guards would cost it most of its time. */
export function ownEngine(
  game: GameType,
  guarded: CompleteGame,
  module: GameType['module'],
): RulesEngine | undefined {
  const authors = engineOf(game);
  const searches = canSearch(game, module);
  if (authors === undefined && !searches) return undefined;
  const answers = new Answers(game);

  function searchTurnOf({ state, seat }: Observation, context: ThinkingContext): SearchTurn {
    const { own, seatCount, left } = state as StoredState;
    return { state: frozen(own), seat, seatCount, left: game.hasLeft ? [] : left, ...context };
  }

  function legalMove(source: string, given: unknown, { state, seat }: Observation): Tagged {
    const chosen = answers.tagged(source, 'move', given);
    const refusal = guarded.refusal((state as StoredState).own, chosen, seat);
    if (refusal === null) return chosen;
    return answers.fault(
      `${source} gave ${JSON.stringify(chosen)}, which is refused as ${refusal.reason}`,
    );
  }

  async function choose(
    observation: Observation,
    level: string,
    context: ThinkingContext,
  ): Promise<Tagged> {
    const isAuthors = authors?.levels.includes(level) === true;
    const source = isAuthors ? `bots.${level}` : 'the search';
    const given = await answers.awaited(source, () =>
      isAuthors
        ? authors.choose(ownCopyOf(observation), level, context)
        : chooseBySearch(
            game,
            searchTurnOf(observation, context),
            level === 'medium' ? level : 'hard',
          ),
    );
    return legalMove(source, given, observation);
  }

  async function hint(observation: Observation, context: ThinkingContext): Promise<Hint> {
    const source = authors?.hint ? 'hint' : 'the search';
    const given = await answers.awaited(
      source,
      () =>
        authors?.hint?.(ownCopyOf(observation), context) ??
        hintBySearch(game, searchTurnOf(observation, context)),
    );
    const advice = answers.shaped(source, hintSchema, '{ move, reason }', given);
    return { ...advice, move: legalMove(source, advice.move, observation) };
  }

  async function judge(
    observation: Observation,
    stored: StoredMove,
    context: ThinkingContext,
    next?: Judgement,
  ): Promise<Judgement | null> {
    const played = sentMoveOf(stored);
    const source = authors?.review ? 'review.judge' : 'the search';
    const given = await answers.awaited(
      source,
      () =>
        authors?.review?.judge(ownCopyOf(observation), played, context, next) ??
        judgeBySearch(game, searchTurnOf(observation, context), played, next),
    );
    const judgement = answers.shaped(
      source,
      judgementSchema,
      'null, or { played, best, mark, comment }',
      given,
    );
    for (const { move: named } of judgement ? [judgement.played, judgement.best] : [])
      answers.tagged(source, 'move', named);
    return judgement;
  }

  function review({ review: settings = {} }: GameType): RulesEngine['review'] {
    const labelOf = ({ own }: StoredState, played: StoredMove): string =>
      answers.text('review.labelOf', () =>
        settings.labelOf?.(frozen(own), frozen(sentMoveOf(played))),
      );
    // Anybody may read a review, and a rematch has the same secret options.
    const optionsAt = ({ own }: StoredState): unknown => {
      const given = answers.of('review.optionsAt', () => settings.optionsAt?.(frozen(own)));
      return guarded.viewOptions(answers.options('review.optionsAt', given), null);
    };
    return {
      judge,
      version: settings.version,
      lostAt: settings.lostAt ?? (settings.judge ? undefined : LOST_AT),
      labelOf: settings.labelOf && labelOf,
      optionsAt: settings.optionsAt && optionsAt,
    };
  }

  return {
    levels: [...new Set([...(searches ? SEARCH_LEVELS : []), ...(authors?.levels ?? [])])],
    module: module?.toString() ?? null,
    needsState: true,
    choose,
    hint: searches || authors?.hint ? hint : undefined,
    review: canReview(game, module) ? review(game) : undefined,
  };
}
