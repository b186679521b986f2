import { z } from 'zod';
import { MARKS } from '../../domain/core/engine.js';
import { named, type SchemaNames } from './names.js';
import type { TypeSchemas } from './per-type.js';

const hintOf = (anyMove: z.ZodType): z.ZodType =>
  z.object({
    move: anyMove.describe('It can be sent as it is.'),
    reason: z.string().describe('For a beginner.'),
    odds: z
      .object({ win: z.number(), tie: z.number() })
      .optional()
      .describe('In poker: the chances against the seats still in, from 0 to 1.'),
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
  });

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
