import { betRefusal, limitsError, type BetLimits } from '../cards/bet-limits.js';
import { defineGame, type GameTurn, type GameType } from '../../core/define-game.js';
import type { Step } from '../../core/rules.js';
import { tableRules, tableResult, type TableReason, type TableRules } from '../cards/table.js';
import { PAY_TABLE, prizeFor, REELS, RETURN_TO_PLAYER, STRIP, type ReelSymbol } from './machine.js';
import { notation } from './notation.js';
import {
  eventSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
  type Event,
  type Move,
  type Options,
  type Spin,
  type View,
} from './schemas.js';

type State = BetLimits &
  Readonly<{ format: 1; stack: number; lastSpin: Spin | null; ended: TableReason | null }>;

const spinsOf = ({ lastSpin }: State): number => lastSpin?.spin ?? 0;

function apply(state: State, { amount }: Move, { seat, random }: GameTurn): Step<State, Event> {
  const stops = Array.from({ length: REELS }, () => random.below(STRIP.length));
  const symbols = stops.map((stop) => STRIP[stop] as ReelSymbol);
  const prize = prizeFor(symbols);
  const payout = amount * (prize?.multiple ?? 0);
  const lastSpin = {
    spin: spinsOf(state) + 1,
    amount,
    stops,
    symbols,
    prize: prize?.name ?? null,
    payout,
  };
  const stack = state.stack - amount + payout;
  return {
    state: { ...state, stack, lastSpin, ended: stack < state.minBet ? 'out-of-chips' : null },
    events: [{ type: 'spun', seat, ...lastSpin, stack }],
  };
}

const leave = (state: State): Step<State, Event> => ({
  state: { ...state, ended: 'quit' },
  events: [{ type: 'left', seat: 0, stack: state.stack }],
});

const prizes = PAY_TABLE.map(({ name, multiple }) => `${name} ${multiple}`).join(', ');

const slotsGame: GameType<State, Move, Event, Options, View> = defineGame({
  type: 'slots',
  title: 'Slots',
  description:
    `Stake some chips and spin three reels. Each reel stops at any of these ${STRIP.length} places ` +
    `equally often: ${STRIP.join(', ')}. A prize returns a multiple of the stake: ${prizes}. ` +
    `The return to the player is exactly ${(RETURN_TO_PLAYER * 100).toFixed(3)}%.`,
  seats: { min: 1, max: 1 },
  isPureLuck: true,
  takesNoClock: true,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  optionsError: (options) => limitsError(options),
  setup: ({ options: { minBet, maxBet, buyIn } }) => ({
    state: { format: 1, minBet, maxBet, stack: buyIn, lastSpin: null, ended: null },
    events: [],
  }),
  result: ({ stack, ended }) => tableResult([stack], [], ended),
  toAct: () => [0],
  refusal: (state, { amount }) => betRefusal(state, state.stack, amount),
  apply,
  leave,
  hasLeft: ({ ended }) => ended === 'quit',
  legalMoves: ({ minBet, maxBet, stack }) => [
    { type: 'spin', amount: minBet, min: minBet, max: Math.min(maxBet, stack) },
  ],
  view: (state) => ({
    spins: spinsOf(state),
    stacks: [state.stack],
    lastSpin: state.lastSpin,
    strip: STRIP,
    payTable: PAY_TABLE,
  }),
  viewMove: (move) => move,
  viewEvent: (event) => event,
});

export const slots: TableRules<Options, State, Move, Event, View> = tableRules(slotsGame, {
  stack: ({ stack }) => stack,
  staked: () => 0,
  handsPlayed: spinsOf,
  isIn: ({ ended }) => ended === null,
  close: leave,
});
