// A hand of two players, as the solver takes it.
import { seatsWhere, type Seat } from '../../../core/rules.js';
import { STREETS, type Action, type View } from '../schemas.js';
import { sum } from '../state.js';
import type { Player, Round } from './betting-tree.js';

/** `line` has the street's choices so far. */
export type StreetSoFar = Readonly<{ round: Round; line: readonly number[] }>;

export type Hand = Readonly<{ own: Player; streets: readonly StreetSoFar[] }>;

/** The solver's work grows with a hand's length, and one stored before raises were capped has no bound. */
const MOST_ACTIONS = 80;

const isForced = ({ action }: Action): boolean =>
  action === 'ante' || action === 'small-blind' || action === 'big-blind';

/** Null unless just two were dealt in, both had chips beyond the big blind, and the hand is not too long. */
export function handOf(view: View, seat: Seat, bigBlind: number): Hand | null {
  const { actions, statuses, stacks, totals, button } = view;
  if (actions.length > MOST_ACTIONS) return null;
  const seats = seatsWhere(
    statuses,
    (status, other) =>
      (status !== 'out' && status !== 'left') || actions.some((past) => past.seat === other),
  );
  const postedBy = (name: Action['action']): Action | undefined =>
    actions.find(({ action }) => action === name);
  const [small, big] = [postedBy('small-blind'), postedBy('big-blind')];
  if (seats.length !== 2 || small?.seat !== button || big === undefined) return null;

  const antes = actions.filter(({ action }) => action === 'ante');
  const amountIn = (some: readonly Action[]): number => sum(some.map(({ amount }) => amount));
  const chipsOf = (player: Seat): number =>
    (stacks[player] ?? 0) +
    (totals[player] ?? 0) -
    amountIn(antes.filter((ante) => ante.seat === player));
  let [pot, cap] = [amountIn(antes), Math.min(...seats.map(chipsOf))];
  if (cap <= bigBlind) return null;

  const streets = STREETS.slice(0, STREETS.indexOf(view.street) + 1).map(
    (street, index): StreetSoFar => {
      const blinds = index === 0 ? ([small.to, big.to] as const) : ([0, 0] as const);
      const round = { pot, blinds, cap, bigBlind, streetsLeft: STREETS.length - 1 - index };
      const line = actions
        .filter((action) => action.street === street && !isForced(action))
        .map(({ to }) => Math.min(to, round.cap));
      const bet = line.at(-1) ?? 0;
      [pot, cap] = [pot + 2 * bet, cap - bet];
      return { round, line };
    },
  );
  return { own: seat === button ? 0 : 1, streets };
}
