// What the games that are played for chips have in common.
import { noResult, outcomeByMerit, type Outcome } from '../../core/outcome.js';
import type { Rules, Seat, Stakes, Tagged } from '../../core/rules.js';
import type { Limits } from './chips.js';

/** Why a table is closed from outside its rules. */
export type ClosingReason = 'quit' | 'no-person-left' | 'hands-played';

/** `last-seat` is for a table at which all but one have left or lost their chips. */
export type TableReason = ClosingReason | 'last-seat' | 'out-of-chips';

export type TableOptions = Readonly<{ buyIn: number; hands?: number }>;

/** What a game that is played for chips supplies. `tableRules` turns it into members of `Rules`. */
export interface Table<Options = unknown, State = unknown, Event = unknown> extends Omit<
  Stakes<Options, State>,
  'buyIn'
> {
  handsPlayed(state: State): number;
  /** False for a seat that has left, or is out of chips. */
  isIn(state: State, seat: Seat): boolean;
  /**
   * Ends the game, and calls off the unfinished hand. The `forfeiting` seats lose what they have
   * staked, and the others take theirs back. Nobody counts as a leaver for it.
   */
  close(
    state: State,
    forfeiting: readonly Seat[],
    reason: ClosingReason,
  ): Readonly<{ state: State; events: readonly Event[] }>;
}

export type TableRules<Options, State, Move extends Tagged, Event extends Tagged, View> = Rules<
  Options,
  State,
  Move,
  Event,
  View
> &
  Readonly<{ table: Table<Options, State, Event> }>;

type TableMembers<Options, State, Event extends Tagged> = Pick<
  TableRules<Options, State, Tagged, Event, unknown>,
  | 'table'
  | 'stakes'
  | 'storedMove'
  | 'leaveTogether'
  | 'returnBets'
  | 'closeIfDue'
  | 'isOut'
  | 'withEnd'
>;

/** Bots alone, with no limit of their own, could otherwise play for ever. */
const MAX_HANDS_OF_BOTS = 1_000;

/** For a table that others wait for, as in a tournament. */
const HANDS_TO_AN_END = 50;

/** A legal move can be sent back with its limits, which are no part of history. */
const withoutLimits = ({ min: _min, max: _max, ...move }: Tagged & Limits): Tagged => move;

export function tableRules<Options extends TableOptions, State, Event extends Tagged>(
  table: Table<Options, State, Event>,
): TableMembers<Options, State, Event> {
  return {
    table,
    stakes: { ...table, buyIn: ({ buyIn }) => buyIn },
    storedMove: withoutLimits,
    withEnd: (options) => ({ ...options, hands: options.hands ?? HANDS_TO_AN_END }),
    isOut: (state, seat) => !table.isIn(state, seat),
    leaveTogether: (state, seats) =>
      table.handsPlayed(state) === 0 ? null : table.close(state, seats, 'quit'),
    returnBets: (state) => table.close(state, [], 'quit'),
    closeIfDue(state, { hands = MAX_HANDS_OF_BOTS }, people) {
      if (people.length === 0)
        return table.handsPlayed(state) >= hands ? table.close(state, [], 'hands-played') : null;
      const isAnybodyIn = people.some((seat) => table.isIn(state, seat));
      return isAnybodyIn ? null : table.close(state, [], 'no-person-left');
    },
  };
}

/** The largest stack wins. `left` has the leavers in order: they come last, the first of them lowest. */
export function tableOutcome(
  stacks: readonly number[],
  left: readonly Seat[],
  reason: TableReason,
): Outcome {
  if (stacks.length === 1) return noResult(1, reason);
  // Where everybody has left, as friends do in the end, the chips that they took decide.
  if (left.length === stacks.length) return outcomeByMerit(stacks, reason);
  const merits = stacks.map((stack, seat) =>
    left.includes(seat) ? left.indexOf(seat) - stacks.length : stack,
  );
  return outcomeByMerit(merits, reason);
}
