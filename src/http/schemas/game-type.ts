import { z } from 'zod';
import type { Rules } from '../../domain/rules.js';

const jsonSchema = z.record(z.string(), z.unknown());

export const gameTypeSchema: z.ZodType = z
  .object({
    type: z.string(),
    title: z.string(),
    seats: z.object({ min: z.int(), max: z.int() }),
    rules: z.string().describe('In plain words.'),
    hasRatings: z.boolean().describe('False for a game of pure luck.'),
    takesTimeBank: z.boolean().describe('Whether a clock may have `initialSeconds`.'),
    botLevels: z.array(z.string()),
    optionsSchema: jsonSchema.describe('JSON Schema of `options`.'),
    moveSchema: jsonSchema.describe('JSON Schema of a move.'),
  })
  .meta({ id: 'GameType' });

export const describeType = ({
  type,
  title,
  seats,
  description,
  isPureLuck,
  takesTimeBank,
  schemas,
}: Rules): object => ({
  type,
  title,
  seats,
  rules: description,
  hasRatings: !isPureLuck,
  takesTimeBank,
  botLevels: [],
  optionsSchema: z.toJSONSchema(schemas.options, { io: 'input' }),
  moveSchema: z.toJSONSchema(schemas.move, { io: 'input' }),
});
