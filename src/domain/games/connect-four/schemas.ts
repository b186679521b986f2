import { z } from 'zod';
import { forfeitSchemas, presetMovesSchema, type Forfeit } from '../in-a-row/course.js';
import type { Seat } from '../../core/rules.js';
import { VARIANT, WIDTH, type Place } from './board.js';

type Preset = Readonly<{ columns: readonly number[] }>;

export type Options = Readonly<{ preset?: Preset }>;

export type Move = Readonly<{ type: 'drop'; column: number }>;

export type Event =
  | (Readonly<{ type: 'set-up' }> & Preset)
  | (Readonly<{ type: 'dropped'; seat: Seat }> & Place)
  | Forfeit;

export type View = Readonly<{
  board: readonly (readonly (Seat | null)[])[];
  line: readonly Place[] | null;
  lastDrop: Place | null;
}>;

const columnSchema = z
  .int('A column is a whole number from 0 to 6.')
  .min(0)
  .max(WIDTH - 1)
  .describe('From 0 at the left to 6.');

const placeShape = { row: z.int().describe('From 0 at the top to 5.'), column: columnSchema };

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  preset: z
    .strictObject({
      columns: presetMovesSchema(VARIANT, columnSchema).describe(
        "The drops already made, seat 0's first.",
      ),
    })
    .optional()
    .describe('A position to start from. It makes the game a practice game.'),
});

export const moveSchema: z.ZodType<Move> = z.strictObject({
  type: z.literal('drop'),
  column: columnSchema,
});

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('set-up'),
    columns: z.array(columnSchema).describe("The preset's drops."),
  }),
  z.object({ type: z.literal('dropped'), seat: z.int(), ...placeShape }),
  ...forfeitSchemas,
]);

export const viewSchema: z.ZodType<View> = z.object({
  board: z
    .array(z.array(z.int().nullable()))
    .describe('6 rows from the top, each of 7 cells: the seat whose disc is there, or null.'),
  line: z.array(z.object(placeShape)).nullable().describe('Four discs that won the game.'),
  lastDrop: z.object(placeShape).nullable().describe('Where the latest disc came to rest.'),
});
