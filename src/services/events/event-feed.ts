import pRetry from 'p-retry';
import type { Session } from '../../domain/core/player.js';
import type { Pacer } from '../core/pacer.js';
import { Cursors, numberKey, type Page, type PageRequest } from '../core/paging.js';
import { problem, rateLimited } from '../core/problem.js';
import type { Sessions } from '../identity/sessions.js';
import type { Feed, Wait } from '../live/feed.js';
import { THROUGH_OUTAGES, type Stream, type Update } from '../live/streams.js';
import { WatchesByKey, type Watch } from '../live/watch.js';
import type { AccountEvent, EventLog } from './event-log.js';

/** Without `after` or a cursor, the page starts at the oldest event that is kept. */
type Poll = PageRequest & Omit<Wait, 'after'> & Readonly<{ after?: number }>;

type Follower = Readonly<{ session: Session; watch: Watch<true>; address: string }>;

const CURSORS = new Cursors('events', numberKey);

const MAX_WATCHES_PER_ACCOUNT = 100;

// An event has up to 10 kB of metadata, and a reader who does not read holds one batch.
const STREAMED_AT_ONCE = 100;

type Needs = Readonly<{ eventLog: EventLog; feed: Feed; pacer: Pacer; sessions: Sessions }>;

/** An account's events, by polling and as a stream. */
export class EventFeed {
  readonly #needs: Needs;
  readonly #watches = new WatchesByKey<true>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    this.#needs.eventLog.onNews((accountId) => {
      for (const key of accountId === null ? this.#watches.keys() : [accountId])
        this.#watches.forEach(key, (watch) => watch.tell(true));
    });
  }

  /** It waits while there are no events to give. */
  async poll(session: Session, poll: Poll): Promise<Page<AccountEvent>> {
    const { eventLog, sessions } = this.#needs;
    const accountId = session.player.id;
    const after = CURSORS.read(poll) ?? poll.after;
    if (after !== undefined) await eventLog.requireResumable(accountId, after);
    const read = (): Promise<AccountEvent[]> =>
      eventLog.after(accountId, after ?? 0, poll.limit + 1);
    if (poll.seconds === 0 || poll.signal.aborted)
      return CURSORS.page(await read(), poll, ({ id }) => id);

    const watch = this.#watch(session, poll.address);
    watch.closeAfter(poll.seconds, poll.signal);
    try {
      let events = await read();
      while (events.length === 0 && (await watch.next())) events = await read();
      if (await sessions.isLive(session)) return CURSORS.page(events, poll, ({ id }) => id);
      throw problem('unauthenticated', 'This key or session was ended meanwhile.');
    } finally {
      watch.close();
    }
  }

  async stream(session: Session, after: number | undefined, address: string): Promise<Stream> {
    if (after !== undefined) await this.#needs.eventLog.requireResumable(session.player.id, after);
    const watch = this.#watch(session, address);
    return {
      batches: this.#follow({ session, watch, address }, after ?? 0),
      close: () => watch.close(),
    };
  }

  #watch(session: Session, address: string): Watch<true> {
    const { feed, sessions } = this.#needs;
    const accountId = session.player.id;
    if (this.#watches.countOf(accountId) >= MAX_WATCHES_PER_ACCOUNT)
      throw rateLimited(
        `${MAX_WATCHES_PER_ACCOUNT} open streams and long polls of one account's events`,
        5,
      );
    const watch = this.#watches.add(accountId, feed.newWatch(address));
    watch.onClose(sessions.whenEnded(session, () => watch.close()));
    return watch;
  }

  async *#follow(follower: Follower, after: number): AsyncGenerator<Update[]> {
    const { watch } = follower;
    let sent = after;
    while (!watch.isClosed) {
      const events = await pRetry(() => this.#nextBatch(follower, sent), THROUGH_OUTAGES);
      sent = events.at(-1)?.id ?? sent;
      if (events.length > 0)
        yield events.map((event) => ({ id: event.id, json: JSON.stringify(event) }));
      if (events.length < STREAMED_AT_ONCE) await watch.next();
    }
  }

  async #nextBatch({ session, watch, address }: Follower, after: number): Promise<AccountEvent[]> {
    const { eventLog, pacer, sessions } = this.#needs;
    if (watch.isClosed) return [];
    const events = await pacer.run(address, () =>
      eventLog.after(session.player.id, after, STREAMED_AT_ONCE),
    );
    // An operator's command ends sessions without telling the server.
    if (!(await sessions.isLive(session))) watch.close();
    return watch.isClosed ? [] : events;
  }
}
