import { z } from 'zod';
import type { Seat } from '../../core/rules.js';
import { DIRECTIONS, type Direction } from './board.js';
import { lastPlayShape, type LastPlay } from './schemas.js';

/** What every turn tells. `rack` is as it was before the turn. */
type TurnTaken = Readonly<{ seat: Seat; rack: string | null; scores: readonly number[] }>;

export type Played = TurnTaken &
  LastPlay &
  Readonly<{
    type: 'played';
    row: number;
    column: number;
    direction: Direction;
    word: string;
    drawn: string | null;
  }>;

export type Exchanged = TurnTaken &
  Readonly<{ type: 'exchanged'; count: number; tiles: string | null; drawn: string | null }>;

export type TurnEvent = Played | Exchanged | (TurnTaken & Readonly<{ type: 'passed' }>);

export type RacksCounted = Readonly<{
  type: 'racks-counted';
  wentOut: Seat | null;
  racks: readonly string[];
  adjustments: readonly number[];
  scores: readonly number[];
}>;

export type Event =
  | Readonly<{ type: 'dealt'; racks: readonly (string | null)[] }>
  | TurnEvent
  | Readonly<{ type: 'resigned'; seat: Seat }>
  | RacksCounted;

const secret = (what: string): z.ZodNullable<z.ZodString> =>
  z.string().nullable().describe(`${what} Null for all but the seat itself.`);

const scores = z.array(z.int()).describe('Running totals, by seat.');
const turnShape = { seat: z.int(), rack: secret('The rack before the turn.'), scores };
const drawn = secret('The new tiles, in the order drawn.');

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('dealt'),
    racks: z.array(secret('The first rack.')).describe('By seat.'),
  }),
  z.object({
    type: z.literal('played'),
    ...turnShape,
    ...lastPlayShape,
    row: z.int(),
    column: z.int(),
    direction: z.enum(DIRECTIONS),
    word: z.string().describe('The main word as it is on the board: lower case is a blank.'),
    drawn,
  }),
  z.object({
    type: z.literal('exchanged'),
    ...turnShape,
    count: z.int(),
    tiles: secret('The tiles given back.'),
    drawn,
  }),
  z.object({ type: z.literal('passed'), ...turnShape }),
  z.object({ type: z.literal('resigned'), seat: z.int() }),
  z.object({
    type: z.literal('racks-counted'),
    wentOut: z.int().nullable().describe('Null after six scoreless turns.'),
    racks: z.array(z.string()).describe('The tiles left over, which the end shows to all.'),
    adjustments: z.array(z.int()).describe('What each seat gains or loses.'),
    scores,
  }),
]);
