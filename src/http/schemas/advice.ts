import { z } from 'zod';
import { TURNING_KINDS } from '../../domain/archive/turning-point.js';
import { MARKS } from '../../domain/core/engine.js';
import { named, type SchemaNames } from './names.js';
import type { TypeSchemas } from './per-type.js';

const oddsField = z.object({ win: z.number(), tie: z.number() }).optional();

const hintOf = (anyMove: z.ZodType): z.ZodType =>
  z.object({
    move: anyMove.describe('It can be sent as it is.'),
    reason: z.string().describe('For a beginner.'),
    odds: oddsField.describe('In poker: the chances against the seats still in, from 0 to 1.'),
  });

const lineOf = (anyMove: z.ZodType): z.ZodType =>
  z.object({
    move: anyMove,
    evaluation: z
      .number()
      .describe('How the mover stands after it. In a board game, from −1 (lost) to 1 (won).'),
    verdict: z.string().describe("The same in the game's own terms."),
  });

const reviewedMoveOf = (line: z.ZodType): z.ZodType =>
  z.object({
    number: z.int().describe("The move's entry."),
    seat: z.int(),
    played: line,
    best: line,
    mark: z.enum(MARKS).nullable(),
    comment: z.string().nullable().describe('For a marked move: what went wrong.'),
    price: z
      .number()
      .optional()
      .describe('In poker, and for insurance: the chance from 0 to 1 at which paying breaks even.'),
    odds: oddsField.describe(
      "In poker and blackjack: the hand's chances, from 0 to 1. In poker only its own seat is told them, and its marks.",
    ),
    label: z
      .string()
      .optional()
      .describe('In a board game for two: what players call the move, such as "4…b5".'),
    retryOptions: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Likewise: the `options` of a new game that starts just before this move.'),
  });

export const turningPointSchema: z.ZodType = z
  .object({
    kind: z
      .enum(TURNING_KINDS)
      .describe(
        '`losing-move`: another move would have held. `at-the-latest`: lost after this move, and ' +
          'perhaps before. `from-the-start`: lost before any move. `not-lost`: the game was given ' +
          'up, or lost on time, in a position that is not found to be lost.',
      ),
    seat: z.int().describe('The loser.'),
    number: z.int().nullable().describe("The move's entry, where one is named."),
    text: z.string().describe('The same for people.'),
  })
  .apply(named('TurningPoint'));

export type AdviceSchemas = Readonly<{ hint: z.ZodType; reviewedMove: z.ZodType }>;

export function adviceSchemas(names: SchemaNames, types: readonly TypeSchemas[]): AdviceSchemas {
  const anyMove = z.union(types.map(({ move }) => move));
  const line = names.add('EvaluatedMove', lineOf(anyMove));
  return {
    hint: names.add('Hint', hintOf(anyMove)),
    reviewedMove: names.add('ReviewedMove', reviewedMoveOf(line)),
  };
}

export const previewSchema: z.ZodType = z
  .object({
    words: z.array(z.object({ word: z.string(), score: z.int() })).describe('Every word formed.'),
    score: z.int().describe('With the 50 for seven tiles.'),
  })
  .apply(named('Preview'));
