import pRetry, { type Options as RetryOptions } from 'p-retry';
import type { Change } from '../../domain/core/game.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import type { Write } from '../../store/core/statement.js';
import type { Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';
import { unlessGone } from '../core/problem.js';

const NAMES = 'names';

// The store is away or the queue is full, and both are reported where requests meet them.
export const UNTIL_READ: RetryOptions = {
  retries: Infinity,
  minTimeout: 500,
  factor: 1,
  unref: true,
};

/** Tells the other nodes that how a player is shown has changed in all of their games. */
export const renamingNews = (cluster: Cluster): Write => cluster.tell(NAMES);

/** Those on this node who follow games. */
interface Watchers {
  isWatched(gameId: string): boolean;
  watchedGames(): string[];
  tell(change: Change): void;
  end(gameId: string): void;
}

type Needs = Readonly<{
  cluster: Cluster;
  games: Games;
  watchers: Watchers;
  monitor: Monitor;
}>;

/** Passes the other nodes' changes on to this one's cache and watchers. */
export class Relay {
  readonly #needs: Needs;
  /** The games that are being read, and whether there has been more news of each since. */
  readonly #reading = new Map<string, boolean>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    const { cluster, games } = this.#needs;
    cluster.events
      .on('news', (topic) => (topic === NAMES ? void games.refresh() : this.#hear(topic)))
      .on('rejoined', () => {
        void games.refresh();
        this.#needs.watchers.watchedGames().forEach((gameId) => this.#hear(gameId));
      });
  }

  #hear(gameId: string): void {
    this.#needs.games.forget(gameId);
    if (!this.#needs.watchers.isWatched(gameId)) return;
    const isUnderWay = this.#reading.has(gameId);
    this.#reading.set(gameId, true);
    if (!isUnderWay) void this.#catchUp(gameId);
  }

  async #catchUp(gameId: string): Promise<void> {
    const { games, monitor, watchers } = this.#needs;
    const reread = async (): Promise<void> => {
      this.#reading.set(gameId, false);
      if (!watchers.isWatched(gameId)) return;
      const reading = games.reread(gameId, (change) => watchers.tell(change));
      if ((await unlessGone(reading)) === null) watchers.end(gameId);
    };
    while (this.#reading.get(gameId) === true)
      await pRetry(reread, UNTIL_READ).catch((error: unknown) =>
        monitor.emit('fault', error, gameId),
      );
    this.#reading.delete(gameId);
  }
}
