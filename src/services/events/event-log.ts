import { accountsConcernedBy, type Game, type Metadata } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import { isoTime } from '../../domain/core/view.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import {
  eventsOf,
  type EventType,
  type TournamentEvent,
} from '../../domain/events/account-events.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Writer } from '../../store/core/database.js';
import type { Write } from '../../store/core/statement.js';
import {
  eventWrite,
  tournamentEventWrite,
  type EventReads,
  type StoredEvent,
} from '../../store/events/events.js';
import type { CommitEffect } from '../core/commits.js';
import type { Games } from '../core/games.js';
import { invalidField, problem, unlessGone } from '../core/problem.js';

/** `externalIds` are those of `seats`, where they are a back end's users. It holds no secret of the game. */
export type AccountEvent = Readonly<{
  id: number;
  type: EventType;
  at: string;
  gameId: string | null;
  version: number | null;
  seats: readonly Seat[];
  externalIds: readonly string[];
  metadata: Metadata | null;
  tournamentId: string | null;
  round: number | null;
}>;

const KEPT_DAYS = 7;
const KEPT_MS = KEPT_DAYS * 24 * 60 * 60 * 1000;

const TOPIC = 'events:';

/** Writes each account's events in the commit that causes them, and tells the other nodes. */
export const eventEffect = (cluster: Cluster): CommitEffect => ({
  write: (change: GameChange) =>
    eventsOf(change).flatMap((event) => [
      ...eventWrite(change.game, event),
      ...cluster.tell(TOPIC + event.accountId),
    ]),
});

/** A user's id and the metadata are taken from the game when they are read, so erasure reaches every event. */
function viewOf(accountId: string, event: StoredEvent, game: Game | null): AccountEvent {
  const { number: id, type, at, gameId, version, seats, round } = event;
  const externalIds = seats.flatMap((seat) => {
    const player = game?.players[seat] ?? game?.invited?.[seat];
    return (player?.ownerId === accountId ? player.externalId : undefined) ?? [];
  });
  const metadata = game?.hostId === accountId ? game.metadata : null;
  const tournamentId = game?.tournamentId ?? event.tournamentId;
  return {
    id,
    type,
    at: isoTime(at),
    gameId,
    version,
    seats,
    externalIds,
    metadata,
    tournamentId,
    round,
  };
}

type Needs = Readonly<{
  games: Games;
  eventReads: EventReads;
  writer: Writer;
  cluster: Cluster;
  now: () => number;
}>;

/** Each account's events, numbered from 1 without gaps. */
export class EventLog {
  readonly #needs: Needs;
  readonly #listeners: ((accountId: string) => void)[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** `listener` hears that an account may have new events, from any node. With null, that any may. */
  onNews(listener: (accountId: string | null) => void): void {
    const { games, cluster } = this.#needs;
    this.#listeners.push(listener);
    games.onChange(({ game }) => {
      for (const accountId of accountsConcernedBy(game)) listener(accountId);
    });
    cluster.events
      .on('news', (topic) => {
        if (topic.startsWith(TOPIC)) listener(topic.slice(TOPIC.length));
      })
      .on('rejoined', () => listener(null));
  }

  /** Gives each account the event. Once that is stored, `announce` must tell this node of it. */
  tournamentWrite(event: TournamentEvent, accountIds: Iterable<string>): Write {
    return [...new Set(accountIds)].flatMap((accountId) => [
      ...tournamentEventWrite(accountId, event),
      ...this.#needs.cluster.tell(TOPIC + accountId),
    ]);
  }

  /** For events that this node has stored, and that no change to a game has caused. */
  announce(accountIds: Iterable<string>): void {
    for (const accountId of accountIds) for (const listener of this.#listeners) listener(accountId);
  }

  latestId(accountId: string): Promise<number> {
    return this.#needs.eventReads.latestNumber(accountId);
  }

  /** Up to `limit` of the events after `id` that are still kept, oldest first. */
  async after(accountId: string, id: number, limit: number): Promise<AccountEvent[]> {
    const { eventReads, now } = this.#needs;
    const events = await eventReads.after(accountId, id, now() - KEPT_MS, limit);
    return Promise.all(
      events.map(async (event) => viewOf(accountId, event, await unlessGone(this.#gameOf(event)))),
    );
  }

  /** Refuses an id that was never given, and one after which events have been lost. */
  async requireResumable(accountId: string, id: number): Promise<void> {
    const { eventReads, now } = this.#needs;
    const latest = await this.latestId(accountId);
    if (id > latest)
      throw invalidField('after', `You have no event ${id}. Your latest is ${latest}.`);
    if (id === latest) return;
    const [next] = await eventReads.after(accountId, id, now() - KEPT_MS, 1);
    if (next?.number === id + 1) return;
    throw problem(
      'cursor-expired',
      `Events are kept for ${KEPT_DAYS} days, and some after ${id} are gone. Catch up with GET /v1/me/games, and ask again without "after".`,
    );
  }

  /** Deletes some of the events that are no longer kept, and tells whether there were any. */
  async expireSome(): Promise<boolean> {
    const { eventReads, writer, now } = this.#needs;
    const write = await eventReads.deletionOfSomeBefore(now() - KEPT_MS);
    if (write.length > 0) await writer.write(write);
    return write.length > 0;
  }

  async #gameOf({ gameId, version }: StoredEvent): Promise<Game | null> {
    if (gameId === null) return null;
    const { games } = this.#needs;
    const cached = await games.anyVersion(gameId);
    // An older version, from before another node's change, may lack the seat.
    return cached.version >= (version ?? 0) ? cached : games.get(gameId);
  }
}
