// What the games against a dealer share: who is in, leaving, and how the game ends.
import { z } from 'zod';
import type { GameResult } from '../../core/define-game.js';
import { seatsWhere, type Seat, type Step } from '../../core/rules.js';
import { tableResult, type Table, type TableOptions, type TableReason } from './table.js';
import { chipsText } from './chips.js';
import { pausedFor, pauseFieldFor, type DealOption, type Pausable } from './pause.js';
import { actorOf, timedOutField, type MaybeTimedOut } from './timeouts.js';

export type HouseState = Pausable &
  Readonly<{
    /** Without what is bet in the unfinished hand. A leaver's is what they took. */
    stacks: readonly number[];
    /** In the order in which they left. */
    left: readonly Seat[];
    /** The seats that a hand left unable to pay for another. */
    outOfChips: readonly Seat[];
    handsPlayed: number;
    handLimit: number | null;
    ended: TableReason | null;
  }>;

export type LeftEvent = MaybeTimedOut & Readonly<{ type: 'left'; seat: Seat; stack: number }>;

export const leftEventSchema: z.ZodObject<{
  type: z.ZodLiteral<'left'>;
  seat: z.ZodInt;
  stack: z.ZodInt;
  timedOut: typeof timedOutField;
}> = z.object({
  type: z.literal('left'),
  seat: z.int(),
  stack: z.int().describe('The chips that the seat took with it.'),
  timedOut: timedOutField,
});

export const leftLine = (event: LeftEvent, names: readonly string[]): string =>
  `${actorOf(event, names)} leaves with ${chipsText(event.stack)}`;

export const openHouse = (options: TableOptions & DealOption, seatCount: number): HouseState => ({
  stacks: Array.from({ length: seatCount }, () => options.buyIn),
  left: [],
  outOfChips: [],
  handsPlayed: 0,
  handLimit: options.hands ?? null,
  ended: null,
  ...pauseFieldFor(options),
});

export const stackOf = (state: HouseState, seat: Seat): number => state.stacks[seat] ?? 0;

export const hasLeft = (state: HouseState, seat: Seat): boolean => state.left.includes(seat);

export const isIn = (state: HouseState, seat: Seat): boolean =>
  !hasLeft(state, seat) && !state.outOfChips.includes(seat);

const seatsIn = (state: HouseState): Seat[] =>
  seatsWhere(state.stacks, (_stack, seat) => isIn(state, seat));

/** Adds to a seat's stack, or takes from it if `amount` is negative. */
export const withChips = <State extends HouseState>(
  state: State,
  seat: Seat,
  amount: number,
): State => ({ ...state, stacks: state.stacks.with(seat, stackOf(state, seat) + amount) });

/** Counts a hand that has been paid out. `leastCost` is what a seat needs to play another. */
export function afterHand<State extends HouseState>(state: State, leastCost: number): State {
  const handsPlayed = state.handsPlayed + 1;
  const outOfChips = seatsWhere(
    state.stacks,
    (stack, seat) => stack < leastCost && !hasLeft(state, seat),
  );
  const counted = { ...state, handsPlayed, outOfChips };
  if (handsPlayed === state.handLimit) return { ...counted, ended: 'hands-played' };
  const seats = seatsIn(counted);
  return seats.length === 0 ? { ...counted, ended: 'out-of-chips' } : pausedFor(counted, seats);
}

/** The seat goes with its stack. Dropping its bets, and playing on without it, is for the game. */
export function afterLeaving<State extends HouseState>(
  state: State,
  seat: Seat,
): Step<State, LeftEvent> {
  const gone = { ...state, left: [...state.left, seat] };
  return {
    state: seatsIn(gone).length === 0 ? { ...gone, ended: 'quit' } : gone,
    events: [{ type: 'left', seat, stack: stackOf(state, seat) }],
  };
}

export const houseResult = ({ stacks, left, ended }: HouseState): GameResult | null =>
  tableResult(stacks, left, ended);

/** `clearHand` takes the unfinished hand's bets and cards off the table, and moves no chips. */
export function houseTable<Options extends TableOptions, State extends HouseState, Event>(
  staked: (state: State, seat: Seat) => number,
  clearHand: (state: State) => State,
): Table<Options, State, Event> {
  return {
    stack: stackOf,
    staked,
    handsPlayed: (state) => state.handsPlayed,
    isIn,
    close(state, forfeiting, reason) {
      const stacks = state.stacks.map((stack, seat) =>
        forfeiting.includes(seat) || hasLeft(state, seat) ? stack : stack + staked(state, seat),
      );
      return { state: { ...clearHand(state), stacks, ended: reason }, events: [] };
    },
  };
}
