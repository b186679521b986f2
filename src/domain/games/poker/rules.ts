import { tableResult, type Table, type TableRules } from '../cards/table.js';
import { pauseOf, type Ready } from '../cards/pause.js';
import { withPauses, type HandGame } from '../cards/with-pauses.js';
import { act, legalMoves, moveRefusal, toCall } from './betting.js';
import { newTable, startHand } from './dealing.js';
import { whyUnrated } from './fair-contest.js';
import { notation } from './notation.js';
import { optionsError, walletError } from './option-errors.js';
import { phh } from './phh.js';
import { leave, playOn } from './play.js';
import { callOffHand } from './pots.js';
import {
  eventSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
  type Event,
  type Move,
  type Options,
  type View,
} from './schemas.js';
import { handsPlayed, isIn, placeOf, stacksOf, type State, type Variant } from './state.js';
import { view, viewEvent, viewOptions } from './view.js';

type PokerRules = TableRules<Options, State, Move | Ready, Event, View>;

type About = Pick<PokerRules, 'type' | 'title' | 'description'>;

const BETTING =
  'There is betting before the flop, and after the flop, the turn and the river. A raise is at ' +
  'least the last full bet or raise. The best hand at the showdown, or the last seat not to fold, ' +
  'takes the pot. Hands follow one another until one seat has chips or the agreed number is ' +
  'played, and the largest stack wins.';

const table: Table<Options, State, Event> = {
  walletError,
  stack: (state, seat) => placeOf(state, seat).stack,
  staked: (state, seat) => (state.left.includes(seat) ? 0 : placeOf(state, seat).total),
  handsPlayed,
  isIn,
  close: (state, forfeiting, ended) =>
    pauseOf(state) === null
      ? callOffHand({ ...state, ended }, forfeiting)
      : { state: { ...state, ended }, events: [] },
};

const handGame = (about: About, variant: Variant): HandGame<State, Move, Event, Options, View> => ({
  ...about,
  seats: { min: 2, max: 9 },
  schemas: {
    options: optionsSchema(variant.holeSize),
    move: moveSchema,
    event: eventSchema,
    view: viewSchema,
  },
  ...notation,
  fileFormat: phh(variant),
  optionsError: (options, seatCount) => optionsError(variant, options, seatCount),
  isPractice: ({ preset }) => preset !== undefined,
  whyUnrated: (options) => whyUnrated(variant, options),
  setup: ({ options, seatCount, random }) =>
    playOn(startHand(newTable(variant, options, seatCount), random, options.preset), random),
  result: (state) =>
    state.ended === null ? null : tableResult(stacksOf(state), state.left, state.ended),
  toAct: ({ turn }) => [turn],
  refusal: (state, move, seat) => moveRefusal(state, seat, move),
  apply: (state, move, { seat, random }) => playOn(act(state, seat, move), random),
  leave: (state, { seat, random }) => leave(state, seat, random),
  timeoutMove: (state, seat) => ({ type: toCall(state, seat) === 0 ? 'check' : 'fold' }),
  hasLeft: ({ left }, seat) => left.includes(seat),
  legalMoves,
  view,
  viewOptions,
  // The amounts that `you.legal` adds are not checked when they come back, so they are not shown.
  viewMove: (move) =>
    move.type === 'raise' ? { type: move.type, to: move.to } : { type: move.type },
  viewEvent,
});

const poker = (about: About, variant: Variant): PokerRules =>
  withPauses(handGame(about, variant), {
    table,
    loadEngine: () => import('./engine/engine.js'),
    hasReview: true,
    dealOn: (state, random) => playOn(startHand(state, random), random),
  });

export const texasHoldem: PokerRules = poker(
  {
    type: 'texas-holdem',
    title: "Texas hold'em",
    description: `No-limit poker. A hand is the best five of your two hole cards and the five on the board. ${BETTING}`,
  },
  { holeSize: 2, isPotLimit: false },
);

export const omaha: PokerRules = poker(
  {
    type: 'omaha',
    title: 'Omaha',
    description: `Pot-limit poker. A hand is exactly two of your four hole cards and three of the five on the board. ${BETTING}`,
  },
  { holeSize: 4, isPotLimit: true },
);
