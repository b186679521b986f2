// A table's rules cannot tell people from bots, so closing it on their account is decided here.
import { append, standingOf } from '../../core/entries.js';
import type { Change, Game, EntryContext } from '../../core/game.js';
import { seatsWhere, type Rules, type Seat, type Step, type Tagged } from '../../core/rules.js';
import type { ClosingReason, Table } from './table.js';

/** Bots alone, with no limit of their own, could otherwise play for ever. */
const MAX_HANDS_OF_BOTS = 1_000;

function dueReason(table: Table, { players, options }: Game, state: unknown): ClosingReason | null {
  const people = seatsWhere(players, (player) => player?.kind !== 'bot');
  if (people.length > 0)
    return people.some((seat) => table.isIn(state, seat)) ? null : 'no-person-left';
  const { hands = MAX_HANDS_OF_BOTS } = table.terms(options);
  return table.handsPlayed(state) >= hands ? 'hands-played' : null;
}

/** `step`, and then the end of the game if nobody is left to play it for. */
export function closedIfDue(
  rules: Rules,
  game: Game,
  step: Step<unknown, Tagged>,
): Step<unknown, Tagged> {
  const { table } = rules;
  if (table === undefined || 'outcome' in rules.status(step.state)) return step;
  const reason = dueReason(table, game, step.state);
  if (reason === null) return step;
  const closed = table.close(step.state, [], reason);
  return { ...step, state: closed.state, events: [...step.events, ...closed.events] };
}

/** The only people at a table get up together. Null where no hand has been completed. */
export function closeTable(
  rules: Rules,
  game: Game,
  seats: readonly Seat[],
  context: EntryContext,
): Change | null {
  const { table } = rules;
  if (table === undefined || table.handsPlayed(game.position.state) === 0) return null;
  const { state, events } = table.close(game.position.state, seats, 'quit');
  const standing = standingOf(rules, state);
  return append(rules, game, { kind: 'quit', seat: null, events, standing }, context);
}
