import { z } from 'zod';
import type { Seat } from '../../core/rules.js';
import { pairSchema, type Pair } from './die.js';

export type Options = Readonly<{ target: number; dice: 'server' | 'manual' }>;

export type Move = Readonly<{ type: 'roll'; dice?: Pair }>;

/** A completed round. A seat that has left has no dice, and keeps its score. */
export type Round = Readonly<{
  round: number;
  dice: readonly (Pair | null)[];
  scores: readonly number[];
}>;

export type Event =
  | Readonly<{ type: 'rolled'; seat: Seat; round: number; dice: Pair; score: number }>
  | (Readonly<{ type: 'round-ended' }> & Round)
  | Readonly<{ type: 'resigned'; seat: Seat }>;

export type View = Readonly<{
  round: number;
  scores: readonly number[];
  pending: readonly (Pair | null)[];
  lastRound: Round | null;
  resigned: readonly Seat[];
}>;

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  target: z
    .int('The target is a whole number from 2 to 10,000.')
    .min(2)
    .max(10_000)
    .default(20)
    .describe('The score that ends the game.'),
  dice: z
    .enum(['server', 'manual'])
    .default('server')
    .describe('Who rolls: the server, or the players, who type in their real dice.'),
});

export const moveSchema: z.ZodType<Move> = z.strictObject({
  type: z.literal('roll'),
  dice: pairSchema.optional().describe('In a manual game, and only there.'),
});

type RoundShape = { [Field in keyof Round]: z.ZodType<Round[Field]> };

export const roundShape: RoundShape = {
  round: z.int().describe('From 1.'),
  dice: z.array(pairSchema.nullable()).describe('By seat; null for a seat that has resigned.'),
  scores: z.array(z.int()).describe('Running totals, by seat.'),
};

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('rolled'),
    seat: z.int(),
    round: z.int(),
    dice: pairSchema,
    score: z.int().describe("The seat's total with this roll."),
  }),
  z.object({ type: z.literal('round-ended'), ...roundShape }),
  z.object({ type: z.literal('resigned'), seat: z.int() }),
]);

export const viewSchema: z.ZodType<View> = z.object({
  round: z.int().describe('Rounds completed.'),
  scores: z.array(z.int()).describe('Totals after the completed rounds, by seat.'),
  pending: z.array(pairSchema.nullable()).describe("This round's pair, or null, by seat."),
  lastRound: z.object(roundShape).nullable(),
  resigned: z.array(z.int()).describe('The seats that have resigned.'),
});
