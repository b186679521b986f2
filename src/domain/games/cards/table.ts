// What the games that are played for chips have in common.
import { noResult, outcomeByMerit, type Outcome } from '../../core/outcome.js';
import type { Seat } from '../../core/vocabulary.js';

/** Why a table is closed from outside its rules. */
export type ClosingReason = 'quit' | 'no-person-left' | 'hands-played';

/** `last-seat` is for a table at which all but one have left or lost their chips. */
export type TableReason = ClosingReason | 'last-seat' | 'out-of-chips';

export type TableOptions = Readonly<{ buyIn: number; hands?: number }>;

/** The part of `Rules` that wallets and the closing of a table need. */
export interface Table<Options = unknown, State = unknown, Event = unknown> {
  terms(options: Options): TableOptions;
  /** Why these options cannot be played for a wallet's chips, if so. */
  walletError?(options: Options): string | null;
  /** What a seat would take if it left now. For one that has left, what it took. */
  stack(state: State, seat: Seat): number;
  /** What a seat that has not left has bet in the unfinished hand. */
  staked(state: State, seat: Seat): number;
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
