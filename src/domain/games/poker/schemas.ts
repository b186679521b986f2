import { z } from 'zod';
import { cardSchema, surplusCard, type Card } from '../cards/card.js';
import {
  amountSchema,
  buyInField,
  chipsSchema,
  handsField,
  limitFields,
  type Limits,
} from '../cards/chips.js';
import {
  dealField,
  pausedField,
  readiedSchema,
  readySchema,
  type DealOption,
  type PauseView,
  type Readied,
  type Ready,
} from '../cards/pause.js';
import { timedOutField, type MaybeTimedOut } from '../cards/timeouts.js';
import type { Seat } from '../../core/rules.js';

export const STREETS = ['preflop', 'flop', 'turn', 'river'] as const;
export type Street = (typeof STREETS)[number];

export const BOARD_SIZE = 5;

/** A seat's cards. Null where they are hidden, or there are none. */
export type Hole = readonly Card[] | null;

export type Preset = Readonly<{
  stacks?: readonly number[];
  holeCards?: readonly Hole[];
  board?: readonly Card[];
}>;

export type Stakes = Readonly<{
  smallBlind: number;
  bigBlind: number;
  ante: number;
  anteBy: 'all' | 'big-blind';
}>;

export type Options = Stakes &
  DealOption &
  Readonly<{ buyIn: number; hands?: number; preset?: Preset }>;

export type Move =
  | Readonly<{ type: 'fold' }>
  | Readonly<{ type: 'check' }>
  | Readonly<{ type: 'call'; amount?: number }>
  | (Limits & Readonly<{ type: 'raise'; to: number }>);

const ACTIONS = [
  'ante',
  'small-blind',
  'big-blind',
  'fold',
  'check',
  'call',
  'bet',
  'raise',
] as const;

export type Action = Readonly<{
  seat: Seat;
  street: Street;
  action: (typeof ACTIONS)[number];
  amount: number;
  to: number;
  allIn: boolean;
}>;

export type Pot = Readonly<{ amount: number; seats: readonly Seat[] }>;

export type WonPot = Pot & Readonly<{ winners: readonly Seat[]; shares: readonly number[] }>;

export type HandEnded = Readonly<{
  type: 'hand-ended';
  hand: number;
  button: Seat;
  board: readonly Card[];
  dealer: Hole;
  shown: readonly Hole[];
  handNames: readonly (string | null)[];
  bestCards: readonly Hole[];
  pots: readonly WonPot[];
  totals: readonly number[];
  payouts: readonly number[];
  stacks: readonly number[];
}>;

export type HandStarted = Readonly<{
  type: 'hand-started';
  hand: number;
  button: Seat;
  seats: readonly Seat[];
  stacks: readonly number[];
  holeCards: readonly Hole[];
}>;

export type Event =
  | HandStarted
  | (Readonly<{ type: 'acted' }> & Action & MaybeTimedOut)
  | Readonly<{ type: 'bet-returned'; seat: Seat; amount: number }>
  | Readonly<{
      type: 'board-dealt';
      street: Street;
      cards: readonly Card[];
      board: readonly Card[];
      pot: number;
    }>
  | HandEnded
  | Readonly<{
      type: 'hand-called-off';
      hand: number;
      payouts: readonly number[];
      stacks: readonly number[];
    }>
  | (Readonly<{ type: 'left'; seat: Seat; stack: number; forfeited: number }> & MaybeTimedOut)
  | Readied;

const STATUSES = ['playing', 'all-in', 'folded', 'out', 'left'] as const;
export type SeatStatus = (typeof STATUSES)[number];

export type View = PauseView &
  Readonly<{
    hand: number;
    street: Street;
    button: Seat;
    stacks: readonly number[];
    bets: readonly number[];
    totals: readonly number[];
    statuses: readonly SeatStatus[];
    pots: readonly Pot[];
    pot: number;
    currentBet: number;
    toCall: number | null;
    board: readonly Card[];
    holeCards: readonly Hole[];
    handName: string | null;
    actions: readonly Action[];
    lastHand: HandEnded | null;
  }>;

function presetSchema(holeSize: number): z.ZodType<Preset> {
  const hole = z.array(cardSchema).length(holeSize, `A seat is dealt ${holeSize} cards.`);
  return z
    .strictObject({
      stacks: z
        .array(chipsSchema('A stack'))
        .max(9)
        .optional()
        .describe('By seat, in place of the buy-in.'),
      holeCards: z
        .array(hole.nullable())
        .max(9)
        .optional()
        .describe('By seat. Null deals at random.'),
      board: z
        .array(cardSchema)
        .max(BOARD_SIZE, 'The board has at most five cards.')
        .optional()
        .describe('The first cards of the board.'),
    })
    .check(({ value, issues }) => {
      const { holeCards = [], board = [] } = value;
      const twice = surplusCard([...holeCards.flatMap((cards) => cards ?? []), ...board]);
      if (twice !== undefined)
        issues.push({
          code: 'custom',
          input: value,
          message: `${twice} is there twice; a deck has each card once.`,
        });
    })
    .describe('Fixes the first hand, which makes this a practice game. Its cards are never shown.');
}

export const optionsSchema = (holeSize: number): z.ZodType<Options> =>
  z.strictObject({
    smallBlind: chipsSchema('The small blind').default(5).describe('The small blind.'),
    bigBlind: chipsSchema('The big blind')
      .default(10)
      .describe('The big blind, and the smallest bet.'),
    ante: chipsSchema('The ante', 0)
      .default(0)
      .describe('Paid before each hand. It does not count toward a call.'),
    anteBy: z
      .enum(['all', 'big-blind'], 'The ante is paid by "all" or by the "big-blind".')
      .default('all')
      .describe('Who pays the ante.'),
    buyIn: buyInField,
    hands: handsField,
    deal: dealField,
    preset: presetSchema(holeSize).optional(),
  });

export const moveSchema: z.ZodType<Move | Ready> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('fold') }),
  z.strictObject({ type: z.literal('check') }),
  z.strictObject({
    type: z.literal('call'),
    amount: z.int().optional().describe('In `you.legal`: what the call costs. Ignored when sent.'),
  }),
  z.strictObject({
    type: z.literal('raise'),
    to: amountSchema.describe("The seat's total for the street. An opening bet is a raise too."),
    ...limitFields,
  }),
  readySchema,
]);

const streetSchema = z.enum(STREETS);
const cardsSchema = z.array(z.string());
const holesSchema = z.array(cardsSchema.nullable());
const numbersSchema = z.array(z.int());
const handNumberSchema = z.int().describe('From 1.');
const totalsSchema = numbersSchema.describe('What each seat has put in during the hand.');
const payoutsSchema = numbersSchema.describe(
  'What each seat takes from the pots, its own chips included.',
);

const actionShape = {
  seat: z.int(),
  street: streetSchema,
  action: z.enum(ACTIONS),
  amount: z.int().describe('The chips that this put in.'),
  to: z.int().describe("The seat's total for the street after it, without the ante."),
  allIn: z.boolean(),
};

const potShape = { amount: z.int(), seats: numbersSchema.describe('Who can win it.') };

const handEndedSchema = z.object({
  type: z.literal('hand-ended'),
  hand: handNumberSchema,
  button: z.int(),
  board: cardsSchema,
  dealer: cardsSchema.nullable().describe('Null: the dealer holds no cards in this game.'),
  shown: holesSchema.describe('By seat: the hole cards that reached the showdown.'),
  handNames: z.array(z.string().nullable()).describe('Each shown hand in words.'),
  bestCards: holesSchema.describe('The five cards that make each shown hand.'),
  pots: z
    .array(
      z.object({
        ...potShape,
        winners: numbersSchema,
        shares: numbersSchema.describe('In the order of `winners`.'),
      }),
    )
    .describe('The main pot, then the side pots.'),
  totals: totalsSchema,
  payouts: payoutsSchema,
  stacks: numbersSchema,
});

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hand-started'),
    hand: handNumberSchema,
    button: z.int(),
    seats: numbersSchema.describe('Who is dealt in, from the left of the button.'),
    stacks: numbersSchema.describe('Before antes and blinds.'),
    holeCards: holesSchema.describe('By seat. Only your own are shown.'),
  }),
  z.object({ type: z.literal('acted'), ...actionShape, timedOut: timedOutField }),
  z.object({
    type: z.literal('bet-returned'),
    seat: z.int(),
    amount: z.int().describe('What nobody called.'),
  }),
  z.object({
    type: z.literal('board-dealt'),
    street: streetSchema,
    cards: cardsSchema.describe('The new cards.'),
    board: cardsSchema,
    pot: z.int(),
  }),
  handEndedSchema,
  z.object({
    type: z.literal('hand-called-off'),
    hand: handNumberSchema,
    payouts: payoutsSchema,
    stacks: numbersSchema,
  }),
  z.object({
    type: z.literal('left'),
    seat: z.int(),
    stack: z.int().describe('What the seat takes.'),
    forfeited: z.int().describe('What it leaves in the pot.'),
    timedOut: timedOutField,
  }),
  readiedSchema,
]);

export const viewSchema: z.ZodType<View> = z.object({
  hand: handNumberSchema,
  street: streetSchema,
  button: z.int(),
  stacks: numbersSchema.describe('Chips not yet bet. For a seat that has left, what it took.'),
  bets: numbersSchema.describe("Each seat's bet on this street."),
  totals: totalsSchema,
  statuses: z.array(z.enum(STATUSES)).describe('By seat. `out` has no chips and no cards.'),
  pots: z.array(z.object(potShape)).describe('The main pot, then the side pots, without `bets`.'),
  pot: z.int().describe('All of `pots` and `bets`.'),
  currentBet: z.int().describe('The total for the street that a seat must match.'),
  toCall: z
    .int()
    .nullable()
    .describe('What a call would cost you. Null unless you are in the hand.'),
  board: cardsSchema,
  holeCards: holesSchema.describe('By seat. Only your own are shown.'),
  handName: z.string().nullable().describe('Your own hand so far, in words.'),
  actions: z.array(z.object(actionShape)).describe('The hand so far, with antes and blinds.'),
  lastHand: handEndedSchema.nullable(),
  paused: pausedField,
});
