// What the games that are played for chips have in common.
import { builtInRules } from '../../core/compile-rules.js';
import type { GameResult, GameType } from '../../core/define-game.js';
import { withLeaversLast } from '../../core/outcome.js';
import type { Rules, Seat, Stakes, Tagged } from '../../core/rules.js';
import type { Limits } from './chips.js';

/** Why a table is closed from outside its rules. */
export type ClosingReason = 'quit' | 'no-person-left' | 'hands-played';

/** `last-seat` is for a table at which all but one have left or lost their chips. */
export type TableReason = ClosingReason | 'last-seat' | 'out-of-chips';

export type TableOptions = Readonly<{ buyIn: number; hands?: number }>;

/** What a game that is played for chips supplies beside its definition. */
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

/** Bots alone, with no limit of their own, could otherwise play for ever. */
const MAX_HANDS_OF_BOTS = 1_000;

/** For a table that others wait for, as in a tournament. */
const HANDS_TO_AN_END = 50;

/** A legal move can be sent back with its limits, which are no part of history. */
const withoutLimits = ({ min: _min, max: _max, ...move }: Tagged & Limits): Tagged => move;

export function tableRules<
  Options extends TableOptions,
  State,
  Move extends Tagged,
  Event extends Tagged,
  View,
>(
  game: GameType<State, Move, Event, Options, View>,
  table: Table<Options, State, Event>,
): TableRules<Options, State, Move, Event, View> {
  return {
    ...builtInRules<Options, State, Move, Event, View>({
      ...game,
      apply: (state, move, turn) => ({
        ...game.apply(state, move, turn),
        move: withoutLimits(move),
      }),
      withEnd: (options) => ({ ...options, hands: options.hands ?? HANDS_TO_AN_END }),
    }),
    table,
    stakes: { ...table, buyIn: ({ buyIn }) => buyIn },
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

/** The largest stack wins. `left` has the leavers in order. Null until the table has `ended`. */
export function tableResult(
  stacks: readonly number[],
  left: readonly Seat[],
  ended: TableReason | null,
): GameResult | null {
  if (ended === null) return null;
  // Where everybody has left, as friends do in the end, the chips that they took decide.
  const scores = left.length === stacks.length ? stacks : withLeaversLast(stacks, left);
  return { scores, reason: ended };
}
