import { z } from 'zod';
import type { Seat } from '../../core/rules.js';
import { fenProblem } from './fen.js';
import { tagsSchema, type Tags } from './pgn/tags.js';

export const DRAW_MOVES = ['offer-draw', 'accept-draw', 'decline-draw', 'claim-draw'] as const;
export type DrawMove = (typeof DRAW_MOVES)[number];

export const CLAIMS = ['repetition', 'fifty-moves'] as const;
export type Claim = (typeof CLAIMS)[number];

export type Options = Readonly<{
  preset?: Readonly<{ fen: string }>;
  tags?: Tags;
}>;

export type BoardMove = Readonly<{ type: 'move'; notation: string; san?: string }>;
export type Move = BoardMove | Readonly<{ type: DrawMove }>;

/** A move in UCI and in SAN. */
export type Written = Readonly<{ notation: string; san: string }>;

export type Event =
  | (Readonly<{ type: 'moved'; seat: Seat; number: number }> & Written)
  | Readonly<{ type: 'draw-claimed'; seat: Seat; reason: Claim }>
  | Readonly<{
      type: 'draw-offered' | 'draw-accepted' | 'draw-declined' | 'resigned' | 'timed-out';
      seat: Seat;
    }>;

export type Trail = Readonly<{ fen: string; moves: string }>;

export type View = Readonly<{
  fen: string;
  board: readonly string[];
  turn: Seat;
  check: boolean;
  lastMove: Written | null;
  drawOffer: Seat | null;
  drawClaim: Claim | null;
  repetitions: number;
  trail: Trail;
}>;

const fenSchema = z
  .string('A position is a FEN, as text.')
  .max(200, 'A FEN has at most 200 characters.')
  .check((context) => {
    const message = context.issues.length === 0 ? fenProblem(context.value) : null;
    if (message !== null) context.issues.push({ code: 'custom', message, input: context.value });
  });

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  preset: z
    .strictObject({ fen: fenSchema.describe('The position, in Forsyth-Edwards Notation.') })
    .optional()
    .describe('A position to start from. It makes the game a practice game.'),
  tags: tagsSchema.optional(),
});

export const moveSchema: z.ZodType<Move> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('move'),
    notation: z
      .string('A move is text, such as "Nf3" or "g1f3".')
      .max(20, 'A move has at most 20 characters.')
      .describe('SAN or UCI. The server always writes UCI here.'),
    san: z.string().max(20).optional().describe('Written by the server, and ignored when sent.'),
  }),
  z.strictObject({ type: z.literal('offer-draw') }),
  z.strictObject({ type: z.literal('accept-draw') }),
  z.strictObject({ type: z.literal('decline-draw') }),
  z.strictObject({ type: z.literal('claim-draw') }),
]);

const writtenShape = {
  notation: z.string().describe('UCI, such as "g1f3".'),
  san: z.string().describe('Standard algebraic notation, such as "Nf3".'),
};

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('moved'),
    seat: z.int(),
    ...writtenShape,
    number: z.int().describe("The move's number, which White's move and Black's reply share."),
  }),
  z.object({ type: z.literal('draw-offered'), seat: z.int() }),
  z.object({ type: z.literal('draw-accepted'), seat: z.int() }),
  z.object({ type: z.literal('draw-declined'), seat: z.int() }),
  z.object({ type: z.literal('draw-claimed'), seat: z.int(), reason: z.enum(CLAIMS) }),
  z.object({ type: z.literal('resigned'), seat: z.int() }),
  z.object({ type: z.literal('timed-out'), seat: z.int() }),
]);

export const viewSchema: z.ZodType<View> = z.object({
  fen: z.string().describe('It has an en passant square only where that capture is legal.'),
  board: z
    .array(z.string())
    .describe('Eight rows from the eighth rank down, with the letters of FEN and "." for empty.'),
  turn: z.int().describe('The side to move: 0 is White and 1 is Black.'),
  check: z.boolean().describe('Whether that side is in check.'),
  lastMove: z.object(writtenShape).nullable(),
  drawOffer: z.int().nullable().describe('The seat whose offer of a draw stands.'),
  drawClaim: z.enum(CLAIMS).nullable().describe('The ground on which a draw can be claimed now.'),
  repetitions: z.int().describe('How often this position has occurred, the present included.'),
  trail: z
    .object({
      fen: z.string().describe('The position after the last capture or pawn move.'),
      moves: z.string().describe('The moves since, in UCI, with spaces between.'),
    })
    .describe('Every position that could occur again.'),
});
