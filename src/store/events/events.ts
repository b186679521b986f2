import type { Game } from '../../domain/core/game.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import type { EventType, NewEvent, TournamentEvent } from '../../domain/events/account-events.js';
import type { Reader } from '../core/reader.js';
import { deleter, numberedInserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

export type StoredEvent = Readonly<{
  number: number;
  type: EventType;
  gameId: string | null;
  version: number | null;
  seats: readonly Seat[];
  at: number;
  tournamentId: string | null;
  round: number | null;
}>;

const insertEvent = numberedInserter<Model.Event>('Event', 'EventCount', 'accountId');
const deleteEvent = deleter<Pick<Model.Event, 'accountId' | 'number'>>('Event');

// Few enough that the moves in the same commit hardly wait.
const DELETED_AT_ONCE = 200;

export const eventWrite = (
  { id, version, updatedAt }: Game,
  { accountId, type, seats }: NewEvent,
): Write =>
  insertEvent({
    accountId,
    type,
    gameId: id,
    version,
    seats: JSON.stringify(seats),
    at: updatedAt,
    tournamentId: null,
    round: null,
  });

export const tournamentEventWrite = (
  accountId: string,
  { type, at, tournamentId, round }: TournamentEvent,
): Write =>
  insertEvent({
    accountId,
    type,
    gameId: null,
    version: null,
    seats: '[]',
    at,
    tournamentId,
    round,
  });

export class EventReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** 0 for an account that has had none. */
  async latestNumber(accountId: string): Promise<number> {
    return (await this.#reader.eventCount.findUnique({ where: { accountId } }))?.count ?? 0;
  }

  /** Oldest first, and none from before `since`. */
  async after(
    accountId: string,
    number: number,
    since: number,
    limit: number,
  ): Promise<StoredEvent[]> {
    const rows = await this.#reader.event.findMany({
      // "Not earlier" keeps the planner off the index of times.
      where: { accountId, number: { gt: number }, NOT: { at: { lt: new Date(since) } } },
      omit: { accountId: true },
      orderBy: { number: 'asc' },
      take: limit,
    });
    return rows.map((row) => ({
      ...row,
      type: row.type as EventType,
      seats: JSON.parse(row.seats) as Seat[],
      at: row.at.getTime(),
    }));
  }

  /** What deletes some of the events from before `time`. */
  async deletionOfSomeBefore(time: number): Promise<Write> {
    const rows = await this.#reader.event.findMany({
      select: { accountId: true, number: true },
      where: { at: { lt: new Date(time) } },
      orderBy: { at: 'asc' },
      take: DELETED_AT_ONCE,
    });
    return rows.map(deleteEvent);
  }
}
