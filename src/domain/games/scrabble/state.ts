import { seatsWhere, type Seat } from '../../core/rules.js';
import type { Board } from './board.js';
import type { LastPlay } from './schemas.js';

export type Ending = 'went-out' | 'scoreless-turns' | 'resigned';

export type State = Readonly<{
  format: 1;
  checksWords: boolean;
  board: Board;
  racks: readonly string[];
  /** Sorted. It has no order to keep secret, because each draw picks at random. */
  bag: string;
  scores: readonly number[];
  turn: Seat;
  scorelessTurns: number;
  lastPlay: LastPlay | null;
  resigned: readonly Seat[];
  ended: Ending | null;
}>;

export const rackOf = (state: State, seat: Seat): string => state.racks[seat] ?? '';

export const hasLeft = (state: State, seat: Seat): boolean => state.resigned.includes(seat);

export const seatsIn = (state: State): Seat[] =>
  seatsWhere(state.racks, (_rack, seat) => !hasLeft(state, seat));

export function seatAfter(state: State, seat: Seat): Seat {
  const seats = seatsIn(state);
  return seats.find((other) => other > seat) ?? seats[0] ?? seat;
}
