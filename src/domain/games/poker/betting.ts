// One street of betting: whose turn it is, what they may do, and what it costs.
import { chipsText } from '../cards/chips.js';
import { refuse, type IllegalMove, type Seat } from '../../core/rules.js';
import type { Action, Move } from './schemas.js';
import {
  placeOf,
  potOf,
  seatsAfter,
  withPlace,
  type Place,
  type Progress,
  type State,
} from './state.js';

/**
 * Bets and raises of any size in one street. Every entry stores the hand so far, so it must end,
 * and sooner where more seats can call each raise.
 */
export const maxRaises = (seatCount: number): number => Math.max(15, Math.floor(90 / seatCount));

const canBet = ({ isLive, stack }: Place): boolean => isLive && stack > 0;

const rivalsOf = ({ places }: State, seat: Seat): Place[] =>
  places.filter(({ isLive }, other) => isLive && other !== seat);

export function currentBet({ places, street, stakes, ended }: State): number {
  if (ended !== null) return 0;
  // The last seat with chips has only to match what it can lose.
  if (places.filter(canBet).length < 2)
    return Math.max(...places.map(({ isLive, bet }) => (isLive ? bet : 0)));
  // A big blind that is all-in for less does not lower the price.
  return Math.max(street === 'preflop' ? stakes.bigBlind : 0, ...places.map(({ bet }) => bet));
}

export function toCall(state: State, seat: Seat): number {
  const { stack, bet } = placeOf(state, seat);
  return Math.min(stack, Math.max(0, currentBet(state) - bet));
}

function mustAct(state: State, seat: Seat): boolean {
  const place = placeOf(state, seat);
  if (!canBet(place)) return false;
  return toCall(state, seat) > 0 || (place.actedAt === null && rivalsOf(state, seat).some(canBet));
}

/** The first seat after `state.turn` that has a decision to make. None ends the street. */
export const nextToAct = (state: State): Seat | undefined =>
  seatsAfter(state, state.turn).find((seat) => mustAct(state, seat));

/** Why this seat cannot raise by any amount, if so. */
function raiseBar(state: State, seat: Seat): IllegalMove | null {
  const { stack, bet, actedAt } = placeOf(state, seat);
  const price = currentBet(state);
  const cost = toCall(state, seat);
  const choice = (): string =>
    `You may ${cost === 0 ? 'check' : `call ${chipsText(cost)}`} or fold.`;
  if (bet + stack <= price)
    return refuse(
      'insufficient-chips',
      `You have ${chipsText(stack)} chips, too few to raise. ${choice()}`,
    );
  if (!rivalsOf(state, seat).some((rival) => rival.bet + rival.stack > price))
    return refuse('nobody-to-raise', `Nobody has the chips to call a raise. ${choice()}`);
  if (actedAt !== null && price - actedAt < state.fullRaise)
    return refuse(
      'betting-not-reopened',
      `An all-in for less than a full raise does not reopen the betting. ${choice()}`,
    );
  return null;
}

const isCapped = ({ actions, street, places }: State): boolean =>
  actions.filter((past) => past.street === street && ['bet', 'raise'].includes(past.action))
    .length >= maxRaises(places.length);

function raiseLimits(state: State, seat: Seat): Readonly<{ min: number; max: number }> {
  const { stack, bet } = placeOf(state, seat);
  const price = currentBet(state);
  const allIn = bet + stack;
  const min = Math.min(allIn, price + state.fullRaise);
  const potSized = price + potOf(state) + toCall(state, seat);
  const max = state.variant.isPotLimit ? Math.max(min, Math.min(allIn, potSized)) : allIn;
  // The largest raise is all-in or multiplies the pot, so the stacks allow only a few of them.
  return { min: isCapped(state) ? max : min, max };
}

function raiseRefusal(state: State, seat: Seat, to: number): IllegalMove | null {
  const bar = raiseBar(state, seat);
  if (bar !== null) return bar;
  const { min, max } = raiseLimits(state, seat);
  if (min <= to && to <= max) return null;
  const { stack, bet } = placeOf(state, seat);
  const cannot = `you cannot raise to ${chipsText(to)}`;
  const most = `The most is ${chipsText(max)}.`;
  if (to < min && isCapped(state))
    return refuse(
      'too-many-raises',
      `After ${maxRaises(state.places.length)} bets and raises in a street, the only raise is the largest, to ${chipsText(max)}; ${cannot}.`,
    );
  if (to < min)
    return refuse('bet-too-small', `The smallest raise is to ${chipsText(min)}; ${cannot}.`);
  if (to > bet + stack)
    return refuse(
      'insufficient-chips',
      `You have ${chipsText(bet + stack)} chips; ${cannot}. ${most}`,
    );
  return refuse('bet-too-large', `A raise is limited to the size of the pot; ${cannot}. ${most}`);
}

export function moveRefusal(state: State, seat: Seat, move: Move): IllegalMove | null {
  const cost = toCall(state, seat);
  if (move.type === 'check' && cost > 0)
    return refuse(
      'cannot-check',
      `You cannot check when facing a bet. It costs ${chipsText(cost)} to call.`,
    );
  if (move.type === 'call' && cost === 0)
    return refuse('nothing-to-call', 'There is no bet to call. You may check.');
  return move.type === 'raise' ? raiseRefusal(state, seat, move.to) : null;
}

export function legalMoves(state: State, seat: Seat): Move[] {
  const amount = toCall(state, seat);
  const moves: Move[] = [
    { type: 'fold' },
    amount === 0 ? { type: 'check' } : { type: 'call', amount },
  ];
  if (raiseBar(state, seat) !== null) return moves;
  const { min, max } = raiseLimits(state, seat);
  return [...moves, { type: 'raise', to: min, min, max }];
}

/** Moves `due` chips to the pot, or all that the seat has, and records the action. */
export function putIn(state: State, seat: Seat, action: Action['action'], due: number): Progress {
  const { stack, bet, total } = placeOf(state, seat);
  const amount = Math.min(due, stack);
  const to = action === 'ante' ? bet : bet + amount;
  const record = {
    seat,
    street: state.street,
    action,
    amount,
    to,
    allIn: amount > 0 && amount === stack,
  };
  const paid = withPlace(state, seat, { stack: stack - amount, bet: to, total: total + amount });
  return {
    state: { ...paid, actions: [...state.actions, record] },
    events: [{ type: 'acted', ...record }],
  };
}

/** Makes a move that `moveRefusal` allows. */
export function act(state: State, seat: Seat, move: Move): Progress {
  if (move.type === 'fold')
    return putIn(withPlace(state, seat, { isLive: false }), seat, 'fold', 0);
  const price = currentBet(state);
  if (move.type !== 'raise')
    return putIn(withPlace(state, seat, { actedAt: price }), seat, move.type, toCall(state, seat));
  const raised = {
    ...withPlace(state, seat, { actedAt: move.to }),
    fullRaise: Math.max(state.fullRaise, move.to - price),
  };
  return putIn(raised, seat, price === 0 ? 'bet' : 'raise', move.to - placeOf(state, seat).bet);
}

/** Ends the street. What nobody called goes back, unless its owner has left and so forfeited it. */
export function collectBets(state: State): Progress {
  const bets = state.places.map(({ bet }) => bet);
  const [highest = 0, second = 0] = bets.toSorted((a, b) => b - a);
  const seat = bets.indexOf(highest);
  const amount = state.left.includes(seat) ? 0 : highest - second;
  const { stack, total } = placeOf(state, seat);
  const { places } = withPlace(state, seat, { stack: stack + amount, total: total - amount });
  return {
    state: {
      ...state,
      places: places.map((place) => ({ ...place, bet: 0, actedAt: null })),
      fullRaise: state.stakes.bigBlind,
    },
    events: amount === 0 ? [] : [{ type: 'bet-returned', seat, amount }],
  };
}
