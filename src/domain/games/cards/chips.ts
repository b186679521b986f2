// Amounts of chips, as they are sent and as they are said.
import { z } from 'zod';

/** The most for one seat to bring, so that a full table's chips fit in 32 bits. */
const MAX_CHIPS = 100_000_000;

/** Not by `toLocaleString`, whose first call loads its locale data, which every start would pay for. */
export const chipsText = (amount: number): string =>
  String(amount).replace(/\B(?=(\d{3})+$)/g, ',');

/** `what` starts a sentence, such as "The buy-in". */
export const chipsSchema = (what: string, min = 1): z.ZodNumber =>
  z
    .int(`${what} is a whole number of chips, from ${min} to ${chipsText(MAX_CHIPS)}.`)
    .min(min)
    .max(MAX_CHIPS);

/** An amount in a move. Whether the seat may bet it is for the rules to say. */
export const amountSchema: z.ZodNumber = z
  .int('An amount is a whole number of chips, not below 0.')
  .min(0);

export type Limits = Readonly<{ min?: number; max?: number }>;

/** A legal move has its smallest amount filled in, and these beside it. */
export const limitFields: Readonly<Record<keyof Limits, z.ZodOptional<z.ZodNumber>>> = {
  min: z.int().optional().describe('In `you.legal`: the least amount. Ignored when sent.'),
  max: z.int().optional().describe('In `you.legal`: the largest amount. Ignored when sent.'),
};

export const buyInField: z.ZodDefault<z.ZodNumber> = chipsSchema('The buy-in')
  .default(1_000)
  .describe('The chips that each seat starts with.');

export const MAX_HANDS = 10_000;

export const handsField: z.ZodOptional<z.ZodNumber> = z
  .int('The number of hands is a whole number from 1 to 10,000.')
  .min(1)
  .max(MAX_HANDS)
  .optional()
  .describe('The game ends after so many hands. Without it there is no limit.');
