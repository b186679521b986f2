// What a change to a game means for the accounts in it.
import { seatsToAct } from '../core/entries.js';
import { accountOf, accountsIn, isOver, isWaiting, type Entry } from '../core/game.js';
import type { GameChange } from '../core/game-change.js';
import { seatsWhere, type Rules } from '../core/rules.js';
import type { Seat } from '../core/vocabulary.js';

export const EVENT_TYPES = ['game.started', 'game.turn', 'game.ended'] as const;
export type EventType = (typeof EVENT_TYPES)[number];

/** `seats` are the account's: in a turn those that have come to act, and otherwise all. */
export type NewEvent = Readonly<{ accountId: string; type: EventType; seats: readonly Seat[] }>;

const endsTurn = (rules: Rules, { kind, move }: Entry): boolean =>
  kind === 'timeout' || (move !== null && rules.keepsClockRunning?.(move) !== true);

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

export function eventsOf(change: GameChange): NewEvent[] {
  const { before, game } = change;
  const accounts = accountsIn(game);
  if (accounts.length === 0) return [];
  const hasStarted = (before === null || isWaiting(before)) && !game.players.includes(null);
  const comeToAct = seatsComeToAct(change);

  const events: NewEvent[] = [];
  for (const accountId of accounts) {
    const seats = seatsWhere(game.players, (player) => accountOf(player) === accountId);
    const turns = seats.filter((seat) => comeToAct.includes(seat));
    if (hasStarted) events.push({ accountId, type: 'game.started', seats });
    if (turns.length > 0) events.push({ accountId, type: 'game.turn', seats: turns });
    if (isOver(game)) events.push({ accountId, type: 'game.ended', seats });
  }
  return events;
}
