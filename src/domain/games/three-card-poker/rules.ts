import { limitsError } from '../cards/bet-limits.js';
import { hasLeft, houseResult, houseTable, openHouse } from '../cards/house-table.js';
import type { TableRules } from '../cards/table.js';
import type { Ready } from '../cards/pause.js';
import { withPauses, type HandGame } from '../cards/with-pauses.js';
import type { FieldError, Seat, Step, Viewer } from '../../core/rules.js';
import { withDealer } from './dealer.js';
import { leave, legalMoves, makeMove, refusal, sitOut } from './moves.js';
import { notation } from './notation.js';
import { handName } from './ranking.js';
import {
  eventSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
  type Event,
  type Hand,
  type Move,
  type Options,
  type View,
} from './schemas.js';
import { totalBet } from './settlement.js';
import {
  clearHand,
  emptyHand,
  handNumber,
  isDealt,
  leastCost,
  seatStatus,
  seatsToAct,
  type State,
} from './state.js';

function optionsError(options: Options, seatCount: number): FieldError | null {
  if ((options.preset?.holeCards?.length ?? 0) <= seatCount)
    return limitsError(options, leastCost(options));
  return {
    path: 'preset.holeCards',
    message: `The preset has more hands than the table has seats, which is ${seatCount}.`,
  };
}

function setup(options: Options, seatCount: number): Step<State, Event> {
  const { minBet, maxBet, preset = null } = options;
  const house = openHouse(options, seatCount);
  return {
    state: { format: 1, ...house, minBet, maxBet, preset, ...emptyHand(house), lastHand: null },
    events: [],
  };
}

/** A fold has lost its bets already, so calling the hand off does not bring them back. */
function staked(state: State, seat: Seat): number {
  const bets = state.bets[seat];
  return bets && !state.folded.includes(seat) ? totalBet(bets) : 0;
}

const ownCards = (holeCards: readonly (Hand | null)[], viewer: Viewer): (Hand | null)[] =>
  holeCards.map((cards, seat) => (seat === viewer ? cards : null));

function view(state: State, viewer: Viewer): View {
  const holeCards = ownCards(state.holeCards, viewer);
  const isOver = state.ended !== null;
  const phase = isDealt(state) ? 'deciding' : 'betting';
  return {
    hand: isOver ? Math.max(1, state.handsPlayed) : handNumber(state),
    phase: isOver ? 'over' : phase,
    stacks: state.stacks,
    statuses: state.stacks.map((_stack, seat) => seatStatus(state, seat)),
    bets: state.bets,
    holeCards,
    handNames: holeCards.map((cards) => cards && handName(cards)),
    dealer: null,
    lastHand: state.lastHand,
  };
}

const handGame: HandGame<State, Move, Event, Options, View> = {
  type: 'three-card-poker',
  title: 'Three-card poker',
  description:
    'Bet an ante, look at your three cards, then fold, or play against the dealer by staking the ' +
    'ante again. From the top: straight flush, three of a kind, straight, flush, pair, high card. ' +
    'The dealer needs queen high to qualify; if not, the ante pays 1:1 and the play bet is ' +
    'returned. Otherwise the better hand wins both bets at 1:1, and a tie pushes. Win or lose, a ' +
    'played straight earns a bonus of 1 ante, three of a kind 4 and a straight flush 5. The side ' +
    'bet Pair Plus pays 1:1 for a pair, 3 for a flush, 6 for a straight, 30 for three of a kind ' +
    'and 40 for a straight flush. A fold loses both the ante and Pair Plus.',
  seats: { min: 1, max: 6 },
  isPureLuck: true,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema, view: viewSchema },
  ...notation,
  optionsError,
  isPractice: ({ preset }) => preset !== undefined,
  setup: ({ options, seatCount }) => setup(options, seatCount),
  result: houseResult,
  toAct: seatsToAct,
  refusal,
  apply: (state, move, { seat, random }) => withDealer(makeMove(state, seat, move), random),
  leave: (state, { seat, random }) => withDealer(leave(state, seat), random),
  timeoutMove: (state) => (isDealt(state) ? { type: 'fold' } : null),
  hasLeft,
  legalMoves,
  view,
  viewOptions: ({ minBet, maxBet, buyIn, hands, deal }) => ({ minBet, maxBet, buyIn, hands, deal }),
  viewMove: (move) => move,
  viewEvent: (event, viewer) =>
    event.type === 'dealt' ? { ...event, holeCards: ownCards(event.holeCards, viewer) } : event,
};

export const threeCardPoker: TableRules<Options, State, Move | Ready, Event, View> = withPauses(
  handGame,
  {
    table: houseTable<Options, State, Event>(staked, clearHand),
    loadEngine: () => import('./engine.js'),
    sitOut: (state, seat, random) => withDealer(sitOut(state, seat), random),
  },
);
