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
import { HAND_RESULTS, STATUSES, type Hand, type HandResult } from './hand.js';

export type HouseRules = Readonly<{ decks: number; hitSoft17: boolean; surrender: boolean }>;

export const DEFAULT_RULES: HouseRules = { decks: 6, hitSoft17: false, surrender: false };

export type Options = HouseRules &
  BetLimits &
  TableOptions &
  DealOption &
  Readonly<{ preset?: Readonly<{ shoe?: readonly Card[] }> }>;

export const PLAYS = ['hit', 'stand', 'double', 'split', 'surrender'] as const;
export type Play = (typeof PLAYS)[number];

export type Move =
  | (Limits & Readonly<{ type: 'bet'; amount: number }>)
  | Readonly<{ type: 'insurance'; take: boolean }>
  | Readonly<{ type: Play }>;

export const PHASES = ['betting', 'insurance', 'playing'] as const;
export type Phase = (typeof PHASES)[number];

export type Place = Readonly<{ seat: Seat; index: number }>;

export type ShownHand = Hand & Readonly<{ result: HandResult; payout: number }>;

export type HandEnded = Readonly<{
  type: 'hand-ended';
  hand: number;
  board: readonly Card[];
  dealer: readonly Card[];
  dealerTotal: number;
  shown: readonly (readonly ShownHand[])[];
  insurance: readonly number[];
  payouts: readonly number[];
  net: readonly number[];
  stacks: readonly number[];
}>;

export type Event =
  | Readonly<{ type: 'bet-placed'; seat: Seat; amount: number }>
  | (MaybeTimedOut & Readonly<{ type: 'sat-out'; seat: Seat }>)
  | Readonly<{ type: 'shuffled' }>
  | Readonly<{ type: 'dealt'; hand: number; playerHands: View['playerHands']; upCard: Card }>
  | (MaybeTimedOut & Readonly<{ type: 'insurance-decided'; seat: Seat; amount: number }>)
  | Readonly<{ type: 'peeked'; blackjack: boolean }>
  | (Place & MaybeTimedOut & Readonly<{ type: 'played'; play: Play; hands: readonly Hand[] }>)
  | HandEnded
  | LeftEvent
  | Readied;

export type View = PauseView &
  Readonly<{
    hand: number;
    phase: Phase;
    stacks: readonly number[];
    bets: readonly (number | null)[];
    insurance: readonly (number | null)[];
    playerHands: readonly (readonly Hand[])[];
    activeHand: Place | null;
    dealer: readonly (Card | null)[];
    dealerTotal: number | null;
    cardsLeft: number;
    shuffleDue: boolean;
    left: readonly Seat[];
    outOfChips: readonly Seat[];
    lastHand: HandEnded | null;
  }>;

const MAX_DECKS = 8;

const presetSchema = z.strictObject({
  shoe: z
    .array(cardSchema)
    .max(MAX_DECKS * 52, 'A shoe has at most 416 cards.')
    .optional()
    .describe(
      "The top cards: one to each seat, the dealer's up card, one to each seat, the hole card, " +
        'then draws. Never shown again.',
    ),
});

export const optionsSchema: z.ZodType<Options> = z
  .strictObject({
    decks: z
      .int(`The number of decks is a whole number from 1 to ${MAX_DECKS}.`)
      .min(1)
      .max(MAX_DECKS)
      .default(DEFAULT_RULES.decks)
      .describe('The decks in the shoe.'),
    hitSoft17: z
      .boolean('`hitSoft17` is true or false.')
      .default(DEFAULT_RULES.hitSoft17)
      .describe('Whether the dealer draws to a 17 in which an ace counts 11.'),
    surrender: z
      .boolean('`surrender` is true or false.')
      .default(DEFAULT_RULES.surrender)
      .describe('Whether a seat may give up its first two cards for half its bet.'),
    ...betLimitFields({ minBet: 10, maxBet: 500 }),
    buyIn: buyInField,
    hands: handsField,
    deal: dealField,
    preset: presetSchema.optional().describe('Fixes the cards, and makes this a practice game.'),
  })
  .check(({ value: { decks, preset }, issues }) => {
    if (issues.length > 0) return;
    const card = surplusCard(preset?.shoe ?? [], decks);
    if (card === undefined) return;
    const limit = decks === 1 ? 'One deck has it once' : `${decks} decks have it ${decks} times`;
    issues.push({
      code: 'custom',
      input: preset,
      path: ['preset', 'shoe'],
      message: `${card} is in the preset too often. ${limit}.`,
    });
  });

export const moveSchema: z.ZodType<Move | Ready> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('bet'), amount: amountSchema, ...limitFields }),
  z.strictObject({
    type: z.literal('insurance'),
    take: z.boolean('`take` is true to buy insurance, or false to go without.'),
  }),
  ...PLAYS.map((play) => z.strictObject({ type: z.literal(play) })),
  readySchema,
]);

const handSchema = z.object({
  cards: z.array(cardSchema),
  bet: z.int().describe('Twice the first bet, once doubled.'),
  total: z.int(),
  soft: z.boolean().describe('Whether an ace counts 11 in the total.'),
  status: z.enum(STATUSES),
});

const playerHandsSchema = z
  .array(z.array(handSchema))
  .describe('By seat: its hands, several after a split, and none if it is not dealt in.');

const placeShape = { seat: z.int(), index: z.int().describe("Which of the seat's hands, from 0.") };

const shownHandSchema = handSchema.extend({
  result: z.enum(HAND_RESULTS),
  payout: z.int().describe('What came back, the bet included.'),
});

const handEndedSchema = z.object({
  type: z.literal('hand-ended'),
  hand: z.int().describe('From 1.'),
  board: z.array(cardSchema).describe('Always empty in blackjack.'),
  dealer: z.array(cardSchema),
  dealerTotal: z.int(),
  shown: z.array(z.array(shownHandSchema)).describe('By seat: its hands.'),
  insurance: z.array(z.int()).describe('By seat: what it paid for insurance.'),
  payouts: z.array(z.int()).describe('By seat: all that came back, bets and insurance included.'),
  net: z.array(z.int()).describe('By seat: the payout less the stakes. 0 for a seat that left.'),
  stacks: z.array(z.int()),
});

export const eventSchema: z.ZodType<Event> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bet-placed'), seat: z.int(), amount: z.int() }),
  z.object({ type: z.literal('sat-out'), seat: z.int(), timedOut: timedOutField }),
  z.object({ type: z.literal('shuffled') }),
  z.object({
    type: z.literal('dealt'),
    hand: z.int(),
    playerHands: playerHandsSchema,
    upCard: cardSchema,
  }),
  z.object({
    type: z.literal('insurance-decided'),
    seat: z.int(),
    amount: z.int().describe('0 for none.'),
    timedOut: timedOutField,
  }),
  z.object({ type: z.literal('peeked'), blackjack: z.boolean() }),
  z.object({
    type: z.literal('played'),
    ...placeShape,
    play: z.enum(PLAYS),
    hands: z.array(handSchema).describe('What the hand became: two hands after a split.'),
    timedOut: timedOutField,
  }),
  handEndedSchema,
  leftEventSchema,
  readiedSchema,
]);

const decisionsSchema = z.array(z.int().nullable());

export const viewSchema: z.ZodType<View> = z.object({
  hand: z.int().describe('The hand being bet on or played, from 1. At the end, the hands played.'),
  phase: z.enum(PHASES),
  stacks: z.array(z.int()).describe('By seat, without what is bet in this hand.'),
  bets: decisionsSchema.describe('By seat: its first bet, 0 if it sits out, or null for none yet.'),
  insurance: decisionsSchema.describe('By seat: what it paid, or null if it has not answered.'),
  playerHands: playerHandsSchema,
  activeHand: z.object(placeShape).nullable().describe('Null unless the phase is `playing`.'),
  dealer: z.array(cardSchema.nullable()).describe('The up card, and null for the hole card.'),
  dealerTotal: z.int().nullable().describe('The value of the up card.'),
  cardsLeft: z.int().describe('In the shoe.'),
  shuffleDue: z.boolean().describe('Whether the next deal starts with a shuffle.'),
  left: z.array(z.int()).describe('The seats that have left.'),
  outOfChips: z.array(z.int()).describe('The seats that cannot pay the smallest bet.'),
  lastHand: handEndedSchema.nullable(),
  paused: pausedField,
});
