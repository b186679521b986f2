// What a change to a game means for the accounts in it.
import { seatsToAct } from '../core/entries.js';
import {
  accountOf,
  accountsConcernedBy,
  accountsIn,
  isOver,
  isWaiting,
  seatsKeptFor,
  type Entry,
} from '../core/game.js';
import type { GameChange } from '../core/game-change.js';
import { seatsWhere, type Rules } from '../core/rules.js';
import type { Seat } from '../core/vocabulary.js';

export const EVENT_TYPES = [
  'game.started',
  'game.turn',
  'game.ended',
  'challenge.received',
  'challenge.declined',
  'challenge.cancelled',
  'tournament.round-started',
  'tournament.ended',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** `seats` are the account's: those that have come to act, those that are kept for it, or else all. */
export type NewEvent = Readonly<{ accountId: string; type: EventType; seats: readonly Seat[] }>;

/** `round` is the one that has started, or the last that was. */
export type TournamentEvent = Readonly<{
  type: Extract<EventType, `tournament.${string}`>;
  tournamentId: string;
  round: number;
  at: number;
}>;

const endsTurn = (rules: Rules, { kind, move }: Entry): boolean =>
  kind === 'timeout' ||
  kind === 'takeback' ||
  (move !== null && rules.keepsClockRunning?.(move) !== true);

/** The seats that are to act, and were not all through the change. One that moves again counts too. */
function seatsComeToAct({ rules, before, game, entries }: GameChange): Seat[] {
  const toAct = seatsToAct(rules, game.position);
  if (before === null) return [...toAct];
  const earlier = [before, ...entries.slice(0, -1)].map(({ position }) =>
    seatsToAct(rules, position),
  );
  return toAct.filter(
    (seat) =>
      earlier.some((seats) => !seats.includes(seat)) ||
      entries.some((entry) => entry.seat === seat && endsTurn(rules, entry)),
  );
}

/** For those whom the game still waits for. One who declines is not told of their own answer. */
function inviteeEventsOf({ before, game, entries }: GameChange): NewEvent[] {
  if (game.invited === null || (before !== null && !isOver(game))) return [];
  const type = before === null ? 'challenge.received' : 'challenge.cancelled';
  const endedBy = entries.at(-1)?.seat;
  return accountsConcernedBy(game).flatMap((accountId) => {
    const seats = seatsKeptFor(game, accountId);
    return seats.length === 0 || seats.some((seat) => seat === endedBy)
      ? []
      : { accountId, type, seats };
  });
}

export function eventsOf(change: GameChange): NewEvent[] {
  const { before, game } = change;
  const accounts = accountsIn(game);
  const events = inviteeEventsOf(change);
  if (accounts.length === 0) return events;
  const hasStarted = (before === null || isWaiting(before)) && !game.players.includes(null);
  const comeToAct = seatsComeToAct(change);
  const isDeclined =
    game.position.status === 'abandoned' && game.position.outcome?.reason === 'declined';

  for (const accountId of accounts) {
    const seats = seatsWhere(game.players, (player) => accountOf(player) === accountId);
    const turns = seats.filter((seat) => comeToAct.includes(seat));
    if (hasStarted) events.push({ accountId, type: 'game.started', seats });
    if (turns.length > 0) events.push({ accountId, type: 'game.turn', seats: turns });
    if (isDeclined) events.push({ accountId, type: 'challenge.declined', seats });
    if (isOver(game)) events.push({ accountId, type: 'game.ended', seats });
  }
  return events;
}
