// Since when each seat has been waited for. As with deadlines, times are stored less the downtime so far.
import type { GameChange } from '../../domain/core/game-change.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import { awaitedSeats } from '../../domain/tournaments/log/game-endings.js';
import type { Reader } from '../core/reader.js';
import { deleter, inserter, type Statement, type Write } from '../core/statement.js';
import type { Uptime } from '../core/uptime.js';
import type * as Model from '../generated/client.js';

/** Add the present `downMs` to `since` for the time that counts. */
export type AwaitedSeat = Readonly<{ gameId: string; seat: Seat; since: number }>;

const deleteSeat = deleter<Pick<Model.AwaitedSeat, 'gameId' | 'seat'>>('AwaitedSeat');
const deleteSeats = deleter<Pick<Model.AwaitedSeat, 'gameId'>>('AwaitedSeat');
const setSeat = inserter<Model.AwaitedSeat>('AwaitedSeat', {
  key: ['gameId', 'seat'],
  replace: ['since'],
});

export function awaitedSeatWrite(
  { rules, before, game }: GameChange,
  tournamentId: string,
  now: number,
  { downMs }: Pick<Uptime, 'downMs'>,
): Write {
  const gameId = game.id;
  const startWaiting = (seat: Seat): Statement =>
    setSeat({ gameId, seat, tournamentId, since: now - downMs });
  const awaited = awaitedSeats(rules, game);
  if (before === null) return awaited.map(startWaiting);
  // The rules may be gone by now, and then cannot tell which seats have rows.
  if (game.position.status === 'abandoned') return [deleteSeats({ gameId })];
  const earlier = awaitedSeats(rules, before);
  // One who has just accepted a challenge has the whole time again for their first move.
  const hasStarted = before.position.status !== game.position.status;
  return [
    ...earlier
      .filter((seat) => !awaited.includes(seat))
      .map((seat) => deleteSeat({ gameId, seat })),
    ...awaited.filter((seat) => hasStarted || !earlier.includes(seat)).map(startWaiting),
  ];
}

export class AwaitedSeatReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** The longest awaited first. There are at most two for each board. */
  async in(tournamentId: string): Promise<AwaitedSeat[]> {
    const rows = await this.#reader.awaitedSeat.findMany({
      where: { tournamentId },
      orderBy: { since: 'asc' },
    });
    return rows.map(({ gameId, seat, since }) => ({ gameId, seat, since: since.getTime() }));
  }
}
