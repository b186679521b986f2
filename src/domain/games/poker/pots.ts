// Who can win which chips, and who does.
import type { Seat } from '../../core/rules.js';
import { nameBeside } from '../cards/kickers.js';
import { bestHand } from './hands.js';
import type { HandEnded, Pot, WonPot } from './schemas.js';
import {
  boardOf,
  liveSeats,
  placeOf,
  seatsAfter,
  stacksOf,
  sum,
  totalsOf,
  type Progress,
  type State,
} from './state.js';

/** The big blind's ante is paid for the whole table, so nobody has to match it to win it. */
const deadAnte = ({ stakes, actions }: State, seat: Seat): number =>
  stakes.anteBy === 'all'
    ? 0
    : (actions.find((past) => past.action === 'ante' && past.seat === seat)?.amount ?? 0);

/** The main pot and then the side pots, without this street's bets. */
export function potsOf(state: State): Pot[] {
  const collected = state.places.map(({ total, bet }) => total - bet);
  const stakes = collected.map((amount, seat) => amount - deadAnte(state, seat));
  const dead = sum(collected) - sum(stakes);
  // Only a seat whose last chip has been collected is limited in what it can win.
  const capOf = (seat: Seat): number => {
    const { stack, bet } = placeOf(state, seat);
    return stack + bet === 0 ? (stakes[seat] ?? 0) : Infinity;
  };
  const live = liveSeats(state);
  const caps = [...new Set(live.map(capOf))].toSorted((a, b) => a - b);
  // The last pot also takes whatever leavers put in above every cap.
  const reaches = caps.map((cap, index) =>
    index === caps.length - 1
      ? sum(collected)
      : dead + sum(stakes.map((stake) => Math.min(stake, cap))),
  );
  return caps
    .map((cap, index) => ({
      amount: (reaches[index] ?? 0) - (reaches[index - 1] ?? 0),
      seats: live.filter((seat) => capOf(seat) >= cap),
    }))
    .filter(({ amount }) => amount > 0);
}

/** Equal shares. The odd chips go one each to the first winners left of the button. */
function split(state: State, pot: Pot, among: readonly Seat[]): WonPot {
  const winners = seatsAfter(state, state.button).filter((seat) => among.includes(seat));
  const share = Math.floor(pot.amount / winners.length);
  const oddChips = pot.amount % winners.length;
  return {
    ...pot,
    winners,
    shares: winners.map((_seat, index) => share + (index < oddChips ? 1 : 0)),
  };
}

const payoutsOf = ({ places }: State, pots: readonly WonPot[]): number[] =>
  places.map((_place, seat) =>
    sum(pots.map(({ winners, shares }) => shares[winners.indexOf(seat)] ?? 0)),
  );

const paid = (state: State, payouts: readonly number[]): State => ({
  ...state,
  places: state.places.map((place, seat) => ({
    ...place,
    stack: place.stack + (payouts[seat] ?? 0),
    bet: 0,
    total: 0,
    isLive: false,
  })),
});

/** Pays the pots: to the last seat in the hand, or to the best hands at a showdown. */
export function endHand(before: State): Progress {
  const board = boardOf(before);
  const isShowdown = liveSeats(before).length > 1;
  const shown = before.places.map(({ isLive, cards }) => (isShowdown && isLive ? cards : null));
  const hands = shown.map((cards) => cards && bestHand(cards, board));
  const strengthOf = (seat: Seat): number => hands[seat]?.strength ?? 0;
  const pots = potsOf(before).map((pot) => {
    const best = Math.max(...pot.seats.map(strengthOf));
    return split(
      before,
      pot,
      pot.seats.filter((seat) => strengthOf(seat) === best),
    );
  });
  const payouts = payoutsOf(before, pots);
  const state = paid(before, payouts);
  const rivals = hands.filter((hand) => hand !== null);
  const lastHand: HandEnded = {
    type: 'hand-ended',
    hand: state.hand,
    button: state.button,
    board,
    dealer: null,
    shown,
    handNames: hands.map((hand) => hand && nameBeside(hand, rivals)),
    bestCards: hands.map((hand) => hand?.cards ?? null),
    pots,
    totals: totalsOf(before),
    payouts,
    stacks: stacksOf(state),
  };
  return { state: { ...state, lastHand }, events: [lastHand] };
}

/** Gives the bets back. Those of leavers and of `forfeiting` seats are shared among the rest. */
export function callOffHand(before: State, forfeiting: readonly Seat[]): Progress {
  const present = seatsAfter(before, before.button).filter(
    (seat) => placeOf(before, seat).cards !== null && !before.left.includes(seat),
  );
  const staying = present.filter((seat) => !forfeiting.includes(seat));
  // There is no house to take the chips if everybody forfeits.
  const seats = staying.length > 0 ? staying : present;
  const totals = totalsOf(before);
  const refunds = totals.map((total, seat) => (seats.includes(seat) ? total : 0));
  const forfeited = split(before, { amount: sum(totals) - sum(refunds), seats }, seats);
  const payouts = payoutsOf(before, [forfeited]).map((share, seat) => share + (refunds[seat] ?? 0));
  const state = paid(before, payouts);
  return {
    state,
    events: [{ type: 'hand-called-off', hand: state.hand, payouts, stacks: stacksOf(state) }],
  };
}
