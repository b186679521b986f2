import type { Card } from '../cards/card.js';
import { seatsWhere, type Seat, type Step } from '../../core/rules.js';
import type { Pausable } from '../cards/pause.js';
import type { TableReason } from '../cards/table.js';
import type { Action, Event, HandEnded, Hole, Stakes, Street } from './schemas.js';

/** All that tells one game of poker from another. */
export type Variant = Readonly<{ holeSize: number; isPotLimit: boolean }>;

export type Place = Readonly<{
  stack: number;
  /** On this street. */
  bet: number;
  /** In this hand, with `bet` and the ante. */
  total: number;
  cards: Hole;
  /** Dealt in, and has neither folded nor left. */
  isLive: boolean;
  /** The bet to match after this seat last acted on this street. Null if it has not. */
  actedAt: number | null;
}>;

export type State = Pausable &
  Readonly<{
    format: 1;
    variant: Variant;
    stakes: Stakes;
    maxHands: number | null;
    hand: number;
    street: Street;
    button: Seat;
    places: readonly Place[];
    /** All five cards of the board. `street` says how many are face up. */
    runout: readonly Card[];
    /** The size of the last full bet or raise on this street, and at least the big blind. */
    fullRaise: number;
    /** The seat to act. While a step is being worked out, the one that acted last. */
    turn: Seat;
    actions: readonly Action[];
    /** In the order of leaving. */
    left: readonly Seat[];
    lastHand: HandEnded | null;
    ended: TableReason | null;
  }>;

export type Progress = Step<State, Event>;

export function followedBy(step: Progress, next: (state: State) => Progress): Progress {
  const { state, events } = next(step.state);
  return { state, events: [...step.events, ...events] };
}

export const sum = (amounts: readonly number[]): number =>
  amounts.reduce((total, amount) => total + amount, 0);

export const emptyPlace = (stack: number): Place => ({
  stack,
  bet: 0,
  total: 0,
  cards: null,
  isLive: false,
  actedAt: null,
});

export function placeOf({ places }: State, seat: Seat): Place {
  const place = places[seat];
  if (place === undefined) throw new Error(`There is no seat ${seat}.`);
  return place;
}

export const withPlace = (state: State, seat: Seat, change: Partial<Place>): State => ({
  ...state,
  places: state.places.with(seat, { ...placeOf(state, seat), ...change }),
});

/** Every seat from the left of `seat`, which comes last. */
export const seatsAfter = ({ places }: State, seat: Seat): Seat[] =>
  places.map((_place, step) => (seat + 1 + step) % places.length);

export const liveSeats = ({ places }: State): Seat[] => seatsWhere(places, ({ isLive }) => isLive);

/** Still at the table, with chips or with a claim on the pot. */
export function isIn(state: State, seat: Seat): boolean {
  const { stack, isLive } = placeOf(state, seat);
  return !state.left.includes(seat) && (stack > 0 || isLive);
}

export const seatsIn = (state: State): Seat[] =>
  seatsWhere(state.places, (_place, seat) => isIn(state, seat));

export const stacksOf = ({ places }: State): number[] => places.map(({ stack }) => stack);

export const totalsOf = ({ places }: State): number[] => places.map(({ total }) => total);

export const potOf = (state: State): number => sum(totalsOf(state));

export const handsPlayed = ({ lastHand }: State): number => lastHand?.hand ?? 0;

export const FACE_UP: Readonly<Record<Street, number>> = { preflop: 0, flop: 3, turn: 4, river: 5 };

export const boardOf = ({ runout, street }: State): Card[] => runout.slice(0, FACE_UP[street]);
