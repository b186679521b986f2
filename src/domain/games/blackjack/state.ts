import type { BetLimits } from '../cards/bet-limits.js';
import type { Card } from '../cards/card.js';
import { isIn, type HouseState } from '../cards/house-table.js';
import { seatsWhere, type Seat } from '../../core/rules.js';
import type { Hand } from './hand.js';
import type { HandEnded, HouseRules, Phase, Place } from './schemas.js';
import type { Shoe } from './shoe.js';

type Round = Readonly<{
  phase: Phase;
  /** 0 for a seat that sits out, and null until it decides. So too for `insurance`. */
  bets: readonly (number | null)[];
  insurance: readonly (number | null)[];
  playerHands: readonly (readonly Hand[])[];
  /** The up card and the hole card. The dealer draws only as the hand ends. */
  dealer: readonly Card[];
}>;

export type State = HouseState &
  Round &
  Readonly<{ format: 1; rules: HouseRules & BetLimits; shoe: Shoe; lastHand: HandEnded | null }>;

export const emptyRound = ({ stacks }: HouseState): Round => ({
  phase: 'betting',
  bets: stacks.map(() => null),
  insurance: stacks.map(() => null),
  playerHands: stacks.map(() => []),
  dealer: [],
});

export const cleared = (state: State): State => ({ ...state, ...emptyRound(state) });

export const handsOf = (state: State, seat: Seat): readonly Hand[] => state.playerHands[seat] ?? [];

export const handAt = (state: State, { seat, index }: Place): Hand =>
  handsOf(state, seat)[index] as Hand;

export function staked(state: State, seat: Seat): number {
  if (state.phase === 'betting') return state.bets[seat] ?? 0;
  return handsOf(state, seat).reduce((sum, { bet }) => sum + bet, state.insurance[seat] ?? 0);
}

/** Hands are played in order, so it is the first that is unfinished. */
export function activeHand({ phase, playerHands }: State): Place | null {
  if (phase !== 'playing') return null;
  for (let seat = 0; seat < playerHands.length; seat += 1) {
    const index = playerHands[seat]?.findIndex(({ status }) => status === 'playing') ?? -1;
    if (index >= 0) return { seat, index };
  }
  return null;
}

export function seatsToAct(state: State): Seat[] {
  if (state.phase === 'betting')
    return seatsWhere(state.bets, (bet, seat) => bet === null && isIn(state, seat));
  if (state.phase === 'insurance')
    return seatsWhere(
      state.insurance,
      (paid, seat) => paid === null && handsOf(state, seat).length > 0,
    );
  const active = activeHand(state);
  return active === null ? [] : [active.seat];
}
