import type { BetLimits } from '../cards/bet-limits.js';
import { hasLeft, isIn, type HouseState } from '../cards/house-table.js';
import { seatsWhere, type Seat } from '../../core/rules.js';
import type { Hand, HandEnded, Preset, SeatStatus } from './schemas.js';
import type { Bets } from './settlement.js';

export type State = HouseState &
  BetLimits &
  Readonly<{
    format: 1;
    /** Until the first deal. */
    preset: Preset | null;
    bets: readonly (Bets | null)[];
    sittingOut: readonly Seat[];
    folded: readonly Seat[];
    holeCards: readonly (Hand | null)[];
    /** Null until the deal. */
    dealer: Hand | null;
    lastHand: HandEnded | null;
  }>;

type HandFields = Pick<State, 'bets' | 'sittingOut' | 'folded' | 'holeCards' | 'dealer'>;

export const emptyHand = ({ stacks }: HouseState): HandFields => ({
  bets: stacks.map(() => null),
  sittingOut: [],
  folded: [],
  holeCards: stacks.map(() => null),
  dealer: null,
});

export const clearHand = (state: State): State => ({ ...state, ...emptyHand(state) });

export const handNumber = (state: State): number => state.handsPlayed + 1;

export const isDealt = (state: State): boolean => state.dealer !== null;

/** The smallest ante, and the play bet that must be left for it. */
export const leastCost = ({ minBet }: BetLimits): number => 2 * minBet;

export function seatStatus(state: State, seat: Seat): SeatStatus {
  if (!isIn(state, seat)) return hasLeft(state, seat) ? 'left' : 'out-of-chips';
  if (state.ended !== null || state.sittingOut.includes(seat)) return 'sitting-out';
  const bets = state.bets[seat];
  if (!bets) return 'betting';
  if (!isDealt(state)) return 'ready';
  if (state.folded.includes(seat)) return 'folded';
  return bets.play > 0 ? 'playing' : 'deciding';
}

export const seatsToAct = (state: State): Seat[] =>
  seatsWhere(state.stacks, (_stack, seat) =>
    ['betting', 'deciding'].includes(seatStatus(state, seat)),
  );
