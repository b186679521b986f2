import { limitsError } from '../cards/bet-limits.js';
import { afterLeaving, hasLeft, houseResult, houseTable, openHouse } from '../cards/house-table.js';
import type { TableRules } from '../cards/table.js';
import type { Ready } from '../cards/pause.js';
import { withPauses, type HandGame } from '../cards/with-pauses.js';
import type { Random } from '../../core/random.js';
import type { Seat, Step } from '../../core/rules.js';
import { dealtOn } from './dealer.js';
import { valueOf } from './hand.js';
import { legalMoves, makeMove, moveRefusal } from './moves.js';
import { notation } from './notation.js';
import {
  DEFAULT_RULES,
  eventSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
  type Event,
  type Move,
  type Options,
  type View,
} from './schemas.js';
import { cardsLeft, isShuffleDue, unshuffledShoe } from './shoe.js';
import { activeHand, cleared, emptyRound, seatsToAct, staked, type State } from './state.js';

function setup(options: Options, seatCount: number): Step<State, Event> {
  const { decks, hitSoft17, surrender, minBet, maxBet, preset } = options;
  const house = openHouse(options, seatCount);
  const state: State = {
    format: 1,
    rules: { decks, hitSoft17, surrender, minBet, maxBet },
    ...house,
    ...emptyRound(house),
    shoe: unshuffledShoe(preset?.shoe ?? []),
    lastHand: null,
  };
  return { state, events: [] };
}

function leave(state: State, seat: Seat, random: Random): Step<State, Event> {
  const forfeited = {
    ...state,
    bets: state.bets.with(seat, null),
    insurance: state.insurance.with(seat, null),
    playerHands: state.playerHands.with(seat, []),
  };
  const { state: gone, events } = afterLeaving(forfeited, seat);
  return dealtOn({ state: gone.ended === null ? gone : cleared(gone), events }, random);
}

function sitOut(state: State, seat: Seat, random: Random): Step<State, Event> {
  const sitting = { ...state, bets: state.bets.with(seat, 0) };
  return dealtOn({ state: sitting, events: [{ type: 'sat-out', seat }] }, random);
}

function timeoutMove({ phase }: State): Move | null {
  if (phase === 'betting') return null;
  return phase === 'insurance' ? { type: 'insurance', take: false } : { type: 'stand' };
}

/** Seats' cards lie face up, so everybody sees the same. */
function view(state: State): View {
  const [upCard] = state.dealer;
  return {
    hand: state.handsPlayed + (state.ended === null ? 1 : 0),
    phase: state.phase,
    stacks: state.stacks,
    bets: state.bets,
    insurance: state.insurance,
    playerHands: state.playerHands,
    activeHand: activeHand(state),
    dealer: upCard === undefined ? [] : [upCard, null],
    dealerTotal: upCard === undefined ? null : valueOf(upCard),
    cardsLeft: cardsLeft(state.shoe, state.rules.decks),
    shuffleDue: isShuffleDue(state.shoe),
    left: state.left,
    outOfChips: state.outOfChips,
    lastHand: state.lastHand,
  };
}

function walletError({ decks, hitSoft17, surrender }: Options): string | null {
  const isDefault =
    decks === DEFAULT_RULES.decks &&
    hitSoft17 === DEFAULT_RULES.hitSoft17 &&
    surrender === DEFAULT_RULES.surrender;
  return isDefault
    ? null
    : "Blackjack for a wallet's chips has the default rules: six decks, a dealer who stands on soft 17, and no surrender.";
}

const handGame: HandGame<State, Move, Event, Options, View> = {
  type: 'blackjack',
  title: 'Blackjack',
  description:
    'Bet, and get closer to 21 than the dealer without going over. Picture cards count 10, and an ' +
    'ace 1 or 11. A win pays 1:1, and 21 on the first two cards 3:2. Double on any two cards, and ' +
    'split equal values into four hands at most; split aces get one card each. The dealer peeks ' +
    'for blackjack and draws to 17. Against an ace, insurance costs half the bet and pays 2:1. ' +
    'Among several seats the largest stack at the end wins.',
  seats: { min: 1, max: 7 },
  isPureLuck: true,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  optionsError: (options) => limitsError(options),
  isPractice: ({ preset }) => preset !== undefined,
  setup: ({ options, seatCount }) => setup(options, seatCount),
  result: houseResult,
  toAct: seatsToAct,
  refusal: (state, move, seat) => moveRefusal(state, seat, move),
  apply: (state, move, { seat, random }) => dealtOn(makeMove(state, seat, move, random), random),
  leave: (state, { seat, random }) => leave(state, seat, random),
  timeoutMove,
  hasLeft,
  legalMoves,
  view,
  viewOptions: (options) => (options.preset === undefined ? options : { ...options, preset: {} }),
  viewMove: (move) => move,
  viewEvent: (event) => event,
};

export const blackjack: TableRules<Options, State, Move | Ready, Event, View> = withPauses(
  handGame,
  {
    table: { ...houseTable<Options, State, Event>(staked, cleared), walletError },
    loadEngine: () => import('./engine.js'),
    hasReview: true,
    sitOut,
  },
);
