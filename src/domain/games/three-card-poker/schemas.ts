import { z } from 'zod';
import { betLimitFields, type BetLimits } from '../cards/bet-limits.js';
import { cardSchema, surplusCard, type Card } from '../cards/card.js';
import { amountSchema, buyInField, handsField, limitFields, type Limits } from '../cards/chips.js';
import { leftEventSchema, type LeftEvent } from '../cards/house-table.js';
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
import type { TableOptions } from '../cards/table.js';
import { HAND_SIZE } from './ranking.js';
import { RESULTS, type Bets, type Gains, type Result } from './settlement.js';

export type Hand = readonly Card[];

export type Preset = Readonly<{ holeCards?: readonly (Hand | null)[]; dealer?: Hand }>;

export type Options = BetLimits & TableOptions & DealOption & Readonly<{ preset?: Preset }>;

export type BetMove = Limits & Readonly<{ type: 'bet'; ante: number; pairPlus?: number }>;

export type Move = BetMove | Readonly<{ type: 'play' }> | Readonly<{ type: 'fold' }>;

export const SEAT_STATUSES = [
  'betting',
  'ready',
  'sitting-out',
  'deciding',
  'playing',
  'folded',
  'out-of-chips',
  'left',
] as const;
export type SeatStatus = (typeof SEAT_STATUSES)[number];

export type SeatResult = Readonly<{
  result: Result;
  handName: string | null;
  bets: Bets;
  gains: Gains;
  net: number;
}>;

export type HandEnded = Readonly<{
  type: 'hand-ended';
  hand: number;
  board: Hand;
  dealer: Hand;
  dealerHandName: string;
  dealerQualifies: boolean;
  shown: readonly (Hand | null)[];
  results: readonly (SeatResult | null)[];
  payouts: readonly number[];
  stacks: readonly number[];
}>;

export type Event =
  | Readonly<{ type: 'bet-placed'; hand: number; seat: Seat; ante: number; pairPlus: number }>
  | (MaybeTimedOut & Readonly<{ type: 'sat-out'; hand: number; seat: Seat }>)
  | Readonly<{ type: 'dealt'; hand: number; holeCards: readonly (Hand | null)[] }>
  | Readonly<{ type: 'played'; hand: number; seat: Seat; amount: number }>
  | (MaybeTimedOut & Readonly<{ type: 'folded'; hand: number; seat: Seat }>)
  | HandEnded
  | LeftEvent
  | Readied;

export type View = PauseView &
  Readonly<{
    hand: number;
    phase: 'betting' | 'deciding' | 'over';
    stacks: readonly number[];
    statuses: readonly SeatStatus[];
    bets: readonly (Bets | null)[];
    holeCards: readonly (Hand | null)[];
    handNames: readonly (string | null)[];
    dealer: Hand | null;
    lastHand: HandEnded | null;
  }>;

export const presetCards = ({ holeCards = [], dealer = [] }: Preset): Card[] => [
  ...holeCards.flatMap((cards) => cards ?? []),
  ...dealer,
];

const givenHand = z.array(cardSchema).length(HAND_SIZE, 'A hand has exactly three cards.');

const presetSchema = z
  .strictObject({
    holeCards: z
      .array(givenHand.nullable())
      .max(6, 'A table has at most 6 seats.')
      .optional()
      .describe('By seat. A hand that is null or left out is dealt.'),
    dealer: givenHand.optional(),
  })
  .check(({ value, issues }) => {
    const card = surplusCard(presetCards(value));
    if (card === undefined) return;
    const message = `The preset has ${card} twice; the deck has one of each card.`;
    issues.push({ code: 'custom', input: value, message });
  });

export const optionsSchema: z.ZodType<Options> = z.strictObject({
  ...betLimitFields({ minBet: 10, maxBet: 500 }),
  buyIn: buyInField,
  hands: handsField,
  deal: dealField,
  preset: presetSchema.optional().describe("The first hand's cards. It makes a practice game."),
});

export const moveSchema: z.ZodType<Move | Ready> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('bet'),
    ante: amountSchema.describe('It must leave as much again, for the play bet.'),
    pairPlus: amountSchema.optional().describe("A side bet within the table's limits, or 0."),
    ...limitFields,
  }),
  z.strictObject({ type: z.literal('play') }),
  z.strictObject({ type: z.literal('fold') }),
  readySchema,
]);

const hand = z.int().describe("The hand's number, from 1.");
const seat = z.int();
const cards = z.array(z.string());
const holeCards = z.array(cards.nullable()).describe('By seat; null if hidden or not dealt.');
const betsSchema = z.object({ ante: z.int(), pairPlus: z.int(), play: z.int() });

const seatResultSchema = z.object({
  result: z.enum(RESULTS),
  handName: z.string().nullable().describe('Such as "a pair of nines"; null after a fold.'),
  bets: betsSchema,
  gains: betsSchema
    .extend({ anteBonus: z.int() })
    .describe('On each bet: negative for a loss, 0 where it is returned.'),
  net: z.int().describe('The sum of the gains.'),
});

const handEndedSchema = z.object({
  type: z.literal('hand-ended'),
  hand,
  board: cards.describe('Always empty: this game has no shared cards.'),
  dealer: cards,
  dealerHandName: z.string(),
  dealerQualifies: z.boolean(),
  shown: z.array(cards.nullable()).describe('By seat: the hands that were played.'),
  results: z.array(seatResultSchema.nullable()).describe('By seat; null if not in the hand.'),
  payouts: z.array(z.int()).describe('By seat: all that came back, stakes included.'),
  stacks: z.array(z.int()),
});

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bet-placed'), hand, seat, ante: z.int(), pairPlus: z.int() }),
  z.object({ type: z.literal('sat-out'), hand, seat, timedOut: timedOutField }),
  z.object({ type: z.literal('dealt'), hand, holeCards }),
  z.object({ type: z.literal('played'), hand, seat, amount: z.int() }),
  z.object({ type: z.literal('folded'), hand, seat, timedOut: timedOutField }),
  handEndedSchema,
  leftEventSchema,
  readiedSchema,
]);

export const viewSchema: z.ZodType<View> = z.object({
  hand,
  phase: z.enum(['betting', 'deciding', 'over']),
  stacks: z.array(z.int()).describe('By seat, without what is bet in this hand.'),
  statuses: z.array(z.enum(SEAT_STATUSES)).describe('By seat.'),
  bets: z.array(betsSchema.nullable()).describe('By seat; null for a seat with no bet.'),
  holeCards,
  handNames: z.array(z.string().nullable()).describe('By seat: `holeCards` in words.'),
  dealer: z
    .array(cardSchema)
    .nullable()
    .describe("Null: the dealer's cards are face down until they are in `lastHand`."),
  lastHand: handEndedSchema.nullable(),
  paused: pausedField,
});
