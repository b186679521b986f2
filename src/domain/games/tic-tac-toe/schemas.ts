import { z } from 'zod';
import { forfeitSchemas, presetMovesSchema, type Forfeit } from '../in-a-row/course.js';
import type { Seat } from '../../core/rules.js';
import { SYMBOLS, VARIANT, type PlayerSymbol } from './board.js';

type Preset = Readonly<{ cells: readonly number[] }>;

export type Options = Readonly<{ preset?: Preset }>;

export type Move = Readonly<{ type: 'place'; cell: number }>;

export type Event =
  | (Readonly<{ type: 'set-up' }> & Preset)
  | Readonly<{ type: 'marked'; seat: Seat; cell: number }>
  | Forfeit;

export type View = Readonly<{
  board: readonly (PlayerSymbol | null)[];
  line: readonly number[] | null;
  lastCell: number | null;
}>;

const cellSchema = z
  .int('A cell is a whole number from 0 to 8.')
  .min(0)
  .max(8)
  .describe('From 0 at the top left to 8, by rows.');

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  preset: z
    .strictObject({
      cells: presetMovesSchema(VARIANT, cellSchema).describe('The marks already made, X first.'),
    })
    .optional()
    .describe('A position to start from. It makes the game a practice game.'),
});

export const moveSchema: z.ZodType<Move> = z.strictObject({
  type: z.literal('place'),
  cell: cellSchema,
});

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('set-up'),
    cells: z.array(cellSchema).describe("The preset's marks."),
  }),
  z.object({ type: z.literal('marked'), seat: z.int(), cell: cellSchema }),
  ...forfeitSchemas,
]);

export const viewSchema: z.ZodType<View> = z.object({
  board: z.array(z.enum(SYMBOLS).nullable()).describe('The 9 cells by rows. Seat 0 is X.'),
  line: z.array(cellSchema).nullable().describe('The three cells that won the game.'),
  lastCell: cellSchema.nullable().describe('The cell that was marked last.'),
});
