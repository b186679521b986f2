import { z } from 'zod';
import { MARKS } from '../../domain/mind.js';
import { anyMoveSchema } from './per-type.js';

export const hintSchema: z.ZodType = z
  .object({
    move: anyMoveSchema.describe('It can be sent as it is.'),
    reason: z.string().describe('For a beginner.'),
    odds: z
      .object({ win: z.number(), tie: z.number() })
      .optional()
      .describe('In poker: the chances against the seats still in, from 0 to 1.'),
  })
  .meta({ id: 'Hint' });

const lineSchema = z
  .object({
    move: anyMoveSchema,
    evaluation: z
      .number()
      .describe('How the mover stands after it. In a board game, from −1 (lost) to 1 (won).'),
    verdict: z.string().describe("The same in the game's own terms."),
  })
  .meta({ id: 'EvaluatedMove' });

export const reviewedMoveSchema: z.ZodType = z
  .object({
    number: z.int().describe("The move's entry."),
    seat: z.int(),
    played: lineSchema,
    best: lineSchema,
    mark: z.enum(MARKS).nullable(),
    comment: z.string().nullable().describe('For a marked move: what went wrong.'),
  })
  .meta({ id: 'ReviewedMove' });

export const previewSchema: z.ZodType = z
  .object({
    words: z.array(z.object({ word: z.string(), score: z.int() })).describe('Every word formed.'),
    score: z.int().describe('With the 50 for seven tiles.'),
  })
  .meta({ id: 'Preview' });
