import { z } from 'zod';
import { betLimitFields, type BetLimits } from '../cards/bet-limits.js';
import { amountSchema, buyInField, limitFields, type Limits } from '../cards/chips.js';
import { SYMBOLS, type Prize, type ReelSymbol } from './machine.js';

export type Options = BetLimits & Readonly<{ buyIn: number }>;

export type Move = Limits & Readonly<{ type: 'spin'; amount: number }>;

export type Spin = Readonly<{
  spin: number;
  amount: number;
  stops: readonly number[];
  symbols: readonly ReelSymbol[];
  prize: string | null;
  payout: number;
}>;

export type Event =
  | (Readonly<{ type: 'spun'; seat: number; stack: number }> & Spin)
  | Readonly<{ type: 'left'; seat: number; stack: number }>;

export type View = Readonly<{
  spins: number;
  stacks: readonly number[];
  lastSpin: Spin | null;
  strip: readonly ReelSymbol[];
  payTable: readonly Prize[];
}>;

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  ...betLimitFields({ minBet: 1, maxBet: 500 }),
  buyIn: buyInField,
});

export const moveSchema: z.ZodType<Move> = z.strictObject({
  type: z.literal('spin'),
  amount: amountSchema,
  ...limitFields,
});

const symbolSchema = z.enum(SYMBOLS);

const spinShape = {
  spin: z.int().describe('From 1.'),
  amount: z.int().describe('The stake.'),
  stops: z.array(z.int()).describe("Each reel's place on the strip, from 0."),
  symbols: z.array(symbolSchema),
  prize: z.string().nullable().describe('Such as "two cherries".'),
  payout: z.int().describe('What came back for the stake. 0 for a loss.'),
};

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('spun'), seat: z.int(), ...spinShape, stack: z.int() }),
  z.object({ type: z.literal('left'), seat: z.int(), stack: z.int() }),
]);

export const viewSchema: z.ZodType<View> = z.object({
  spins: z.int(),
  stacks: z.array(z.int()),
  lastSpin: z.object(spinShape).nullable(),
  strip: z.array(symbolSchema).describe('The symbols round each reel.'),
  payTable: z
    .array(z.object({ name: z.string(), symbol: symbolSchema, count: z.int(), multiple: z.int() }))
    .describe('`count` of the symbol return `multiple` times the stake.'),
});
