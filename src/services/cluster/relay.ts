import pRetry, { type Options as RetryOptions } from 'p-retry';
import type { Write } from '../../store/core/statement.js';
import type { Context } from '../context.js';
import type { Feed } from '../live/feed.js';

const NAMES = 'names';

// The store is away or the queue is full, and both are reported where requests meet them.
const UNTIL_READ: RetryOptions = { retries: Infinity, minTimeout: 500, factor: 1, unref: true };

/** Tells the other nodes that a player's name has changed in all of their games. */
export const renamingNews = ({ store }: Context): Write => store.peers?.tell(NAMES) ?? [];

/** Passes the other nodes' changes on to this one's cache and watchers. */
export class Relay {
  readonly #context: Context;
  readonly #feed: Feed;
  /** The games that are being read, and whether there has been more news of each since. */
  readonly #reading = new Map<string, boolean>();

  constructor(context: Context, feed: Feed) {
    this.#context = context;
    this.#feed = feed;
  }

  listen(): void {
    const { store, games } = this.#context;
    store.peers?.events
      .on('news', (topic) => (topic === NAMES ? void games.refresh() : this.#hear(topic)))
      .on('rejoined', () => {
        void games.refresh();
        this.#feed.watchedGames().forEach((gameId) => this.#hear(gameId));
      });
  }

  #hear(gameId: string): void {
    this.#context.games.forget(gameId);
    if (!this.#feed.isWatched(gameId)) return;
    const isUnderWay = this.#reading.has(gameId);
    this.#reading.set(gameId, true);
    if (!isUnderWay) void this.#catchUp(gameId);
  }

  async #catchUp(gameId: string): Promise<void> {
    const { games, monitor } = this.#context;
    const reread = async (): Promise<void> => {
      this.#reading.set(gameId, false);
      if (this.#feed.isWatched(gameId))
        await games.reread(gameId, (change) => this.#feed.tell(change));
    };
    while (this.#reading.get(gameId) === true)
      await pRetry(reread, UNTIL_READ).catch((error: unknown) =>
        monitor.emit('fault', error, gameId),
      );
    this.#reading.delete(gameId);
  }
}
