import { z } from 'zod';
import { VISIBILITIES, type Visibility } from '../../domain/core/game.js';
import type { Field } from './fields.js';
import { named, type SchemaNames } from './names.js';

export const pgnFileSchema: z.ZodType<string, string> = z
  .string('Send a PGN file as the body. With curl, that is --data-binary @FILE.')
  .describe('One game or several. Any content type will do, and a form upload too.');

export const importQuery = (
  formats: readonly string[],
): Field<{ format: string; visibility: Visibility }> =>
  z.strictObject({
    format: z
      .enum(formats)
      .default('pgn')
      .describe("A game of the server's owner may add its own."),
    visibility: z
      .enum(VISIBILITIES)
      .default('public')
      .describe('`unlisted` keeps the games out of every list. `private` needs an account.'),
  });

const remarkSchema = z
  .object({
    index: z.int().describe("The game's place in the file, from 0."),
    detail: z.string().describe('With the line of the file, and the move if one is at fault.'),
  })
  .apply(named('ImportRemark'));

export const importedSchema = (names: SchemaNames, game: z.ZodType): z.ZodType =>
  names.add(
    'Import',
    z.object({
      items: z.array(game).describe("The games that were kept, in the file's order."),
      errors: z.array(remarkSchema).describe('One for each game that was not kept.'),
      warnings: z
        .array(remarkSchema)
        .describe(
          'About games that were kept, although the file contradicts itself or the rules, and at index 0 about its charset.',
        ),
    }),
  );
