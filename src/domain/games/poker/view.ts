// What one viewer may see of a table.
import { rankName, rankOf, ranksName, suitOf, type Card } from '../cards/card.js';
import type { Seat, Viewer } from '../../core/rules.js';
import { currentBet, toCall } from './betting.js';
import { bestHand } from './hands.js';
import { potsOf } from './pots.js';
import type { Event, Hole, Options, SeatStatus, View } from './schemas.js';
import { boardOf, placeOf, potOf, stacksOf, totalsOf, type State } from './state.js';

const ownOnly = (holeCards: readonly Hole[], viewer: Viewer): Hole[] =>
  holeCards.map((cards, seat) => (seat === viewer ? cards : null));

/** Before the flop there are no five cards to name. */
function holeName(cards: readonly Card[]): string {
  const ranks = cards.map(rankOf).toSorted((a, b) => b - a);
  const pair = ranks.find((rank, index) => rank === ranks[index + 1]);
  if (pair !== undefined) return `a pair of ${ranksName(pair)}`;
  const name = ranks.map(rankName).join('-');
  if (cards.length > 2) return name;
  return `${name} ${new Set(cards.map(suitOf)).size === 1 ? 'suited' : 'offsuit'}`;
}

const handName = (cards: readonly Card[], board: readonly Card[]): string =>
  board.length === 0 ? holeName(cards) : bestHand(cards, board).name;

function statusOf(state: State, seat: Seat): SeatStatus {
  const { stack, isLive } = placeOf(state, seat);
  if (state.left.includes(seat)) return 'left';
  if (stack === 0) return isLive ? 'all-in' : 'out';
  return state.actions.some((past) => past.seat === seat && past.action === 'fold')
    ? 'folded'
    : 'playing';
}

export function view(state: State, viewer: Viewer): View {
  const board = boardOf(state);
  const own = viewer === null ? null : placeOf(state, viewer);
  return {
    hand: state.hand,
    street: state.street,
    button: state.button,
    stacks: stacksOf(state),
    bets: state.places.map(({ bet }) => bet),
    totals: totalsOf(state),
    statuses: state.places.map((_place, seat) => statusOf(state, seat)),
    pots: potsOf(state),
    pot: potOf(state),
    currentBet: currentBet(state),
    toCall: viewer !== null && own?.isLive ? toCall(state, viewer) : null,
    board,
    holeCards: ownOnly(
      state.places.map(({ cards }) => cards),
      viewer,
    ),
    handName: own?.cards ? handName(own.cards, board) : null,
    actions: state.actions,
    lastHand: state.lastHand,
  };
}

export const viewEvent = (event: Event, viewer: Viewer): Event =>
  event.type === 'hand-started' ? { ...event, holeCards: ownOnly(event.holeCards, viewer) } : event;

export function viewOptions({ preset, ...options }: Options): Options {
  if (preset === undefined) return options;
  return { ...options, preset: preset.stacks === undefined ? {} : { stacks: preset.stacks } };
}
