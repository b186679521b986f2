import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { isOver, type Game } from '../../domain/core/game.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import { revisionOf, type GameReads } from '../../store/core/game-reads.js';
import { isUuid } from './game-ids.js';
import { noSuchGame } from './problem.js';

const CACHED_GAMES = 2_500;

/**
 * One query at a time, for all that was asked meanwhile. It begins after the asking, so what it
 * finds is never too old.
 */
function batched<Found>(
  read: (ids: string[]) => Promise<ReadonlyMap<string, Found>>,
): DataLoader<string, Found | undefined> {
  let reading: Promise<unknown> = Promise.resolve();
  return new DataLoader(
    async (ids) => {
      const result = read([...new Set(ids)]);
      reading = result.catch(() => {});
      const found = await result;
      return ids.map((id) => found.get(id));
    },
    {
      cache: false,
      maxBatchSize: 500,
      batchScheduleFn: (send) => void reading.then(() => setImmediate(send)),
    },
  );
}

/** The games that were used lately. Where there are other nodes, any may be out of date. */
export class GameCache {
  readonly #cluster: Cluster;
  readonly #games = new LRUCache<string, Game>({ max: CACHED_GAMES });
  readonly #stored: DataLoader<string, Game | undefined>;
  readonly #revisions: DataLoader<string, number | undefined>;
  /** A mark for each game that is being loaded. A change removes it, so that an earlier read is not cached. */
  readonly #loading = new Map<string, object>();

  constructor(gameReads: GameReads, cluster: Cluster) {
    this.#cluster = cluster;
    this.#stored = batched(
      async (ids) => new Map((await gameReads.forCache(ids)).map((game) => [game.id, game])),
    );
    this.#revisions = batched((ids) => gameReads.revisions(ids));
  }

  get(id: string): Game | undefined {
    return this.#games.get(id);
  }

  set(game: Game): void {
    this.#loading.delete(game.id);
    this.#games.set(game.id, game);
  }

  delete(id: string): void {
    this.#loading.delete(id);
    this.#games.delete(id);
  }

  clear(): void {
    this.#loading.clear();
    this.#games.clear();
  }

  /** The game as it is stored now, from the cache if that still holds. */
  async latest(id: string): Promise<Game> {
    await this.#cluster.ready();
    const cached = this.get(id);
    return cached === undefined || (await this.isOutdated(cached)) ? this.load(id) : cached;
  }

  /** Reads the game from the store. */
  async load(id: string): Promise<Game> {
    const mark = this.#loading.get(id) ?? {};
    this.#loading.set(id, mark);
    try {
      const game = isUuid(id) ? await this.#stored.load(id) : undefined;
      if (game === undefined) throw noSuchGame(id);
      if (this.#loading.get(id) === mark) this.set(game);
      return game;
    } finally {
      if (this.#loading.get(id) === mark) this.#loading.delete(id);
    }
  }

  /** Whether another process has changed or deleted the game since. If so, it is forgotten. */
  async isOutdated(game: Game): Promise<boolean> {
    // `parlour prune` deletes games that are over, and has no way to tell a server on SQLite.
    if (this.#cluster.isCacheTrusted && !isOver(game)) return false;
    if ((await this.#revisions.load(game.id)) === revisionOf(game)) return false;
    if (this.#games.peek(game.id) === game) this.delete(game.id);
    return true;
  }
}
