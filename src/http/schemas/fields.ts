// The small schemas that several routes share.
import { z } from 'zod';
import { lineOfText } from '../../domain/core/text.js';

/** A schema whose input is whatever a caller sent. */
export type Field<Value> = z.ZodType<Value>;

const MAX_ENTROPY_LENGTH = 256;

const wholeNumber = (): z.ZodNumber =>
  z
    .int('Expected a whole number from 0 to 2147483647.')
    .min(0)
    .max(2 ** 31 - 1);

/** In a query, a number arrives as text. Anything but digits is left for `schema` to refuse. */
export const queryNumber = (schema: z.ZodNumber = wholeNumber()): Field<number> =>
  z.preprocess(
    (text) => (typeof text === 'string' && /^\s*\d+\s*$/.test(text) ? Number(text) : text),
    schema,
  );

export const queryBoolean = (): Field<boolean> =>
  z.preprocess((text) => {
    const word = typeof text === 'string' ? text.trim().toLowerCase() : null;
    return word === 'true' || word === 'false' ? word === 'true' : text;
  }, z.boolean('Expected true or false.'));

export const queryId = (): Field<string> =>
  z.string().trim().toLowerCase().check(z.uuid('Expected an id.'));

export const noQuery: Field<object> = z.strictObject({});

/** Any text, since a malformed id is simply not found. */
export const idField = (description: string, example: string): Field<string> =>
  z
    .string()
    .trim()
    .toLowerCase()
    .meta({ description, examples: [example] });

export const idParams = (description: string, example: string): Field<{ id: string }> =>
  z.object({ id: idField(description, example) });

export const pageFields: {
  cursor: z.ZodOptional<z.ZodString>;
  limit: z.ZodDefault<Field<number>>;
} = {
  cursor: z.string().optional().describe('The `nextCursor` of the page before.'),
  limit: queryNumber(z.int('The limit is a whole number from 1 to 500.').min(1).max(500))
    .default(50)
    .describe('The most items on a page.'),
};

export const viewSeatField: z.ZodOptional<Field<number>> = queryNumber()
  .optional()
  .describe("Which of the caller's seats the answer is shown from. By default, the first to act.");

export const spectateField: z.ZodOptional<Field<boolean>> = queryBoolean()
  .optional()
  .describe(
    "True for a spectator's view whatever the token holds, as on a screen that players share.",
  );

export const seatField = (description: string): z.ZodOptional<z.ZodNumber> =>
  wholeNumber().optional().describe(description);

export const externalIdSchema: Field<string> = lineOfText('An external id', 200);

export const userField: z.ZodOptional<Field<string>> = externalIdSchema
  .optional()
  .describe("In place of `seat`: one of the calling account's users, by its own id for them.");

export const entropyField: z.ZodOptional<z.ZodString> = z
  .string()
  .max(MAX_ENTROPY_LENGTH)
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'Entropy cannot contain control characters.')
  .optional()
  .describe('Any text. It is stirred into the draws, so that the server cannot know them ahead.');

/** What the body of any write to a game may carry. */
export const writeFields: {
  expectedVersion: z.ZodOptional<z.ZodNumber>;
  entropy: typeof entropyField;
} = {
  expectedVersion: wholeNumber()
    .optional()
    .describe('Refuse the write unless the game is at this version.'),
  entropy: entropyField,
};

export const timeField = (): z.ZodString => z.string().meta({ format: 'date-time' });

export const pageOf = (item: z.ZodType): z.ZodObject =>
  z.object({
    items: z.array(item),
    nextCursor: z
      .string()
      .nullable()
      .describe('Send it as `cursor` for the next page. Null on the last.'),
  });
