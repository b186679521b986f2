import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../domain/core/game.js';
import { revisionOf } from '../../store/core/game-reads.js';
import type { Store } from '../../store/store.js';
import { isUuid } from './game-ids.js';
import { excerpt, problem } from './problem.js';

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

/** The games that were used lately. Where the store has other nodes, any may be out of date. */
export class GameCache {
  readonly #isShared: boolean;
  readonly #games = new LRUCache<string, Game>({ max: CACHED_GAMES });
  readonly #stored: DataLoader<string, Game | undefined>;
  readonly #revisions: DataLoader<string, number | undefined>;
  #clearings = 0;

  constructor({ games, peers }: Store) {
    this.#isShared = peers !== null;
    this.#stored = batched(
      async (ids) => new Map((await games.byIds(ids)).map((game) => [game.id, game])),
    );
    this.#revisions = batched((ids) => games.revisions(ids));
  }

  get(id: string): Game | undefined {
    return this.#games.get(id);
  }

  set(game: Game): void {
    this.#games.set(game.id, game);
  }

  delete(id: string): void {
    this.#games.delete(id);
  }

  clear(): void {
    this.#clearings += 1;
    this.#games.clear();
  }

  /** Reads the game from the store. */
  async load(id: string): Promise<Game> {
    const clearings = this.#clearings;
    const game = isUuid(id) ? await this.#stored.load(id) : undefined;
    if (game === undefined)
      throw problem('not-found', `There is no game with the id "${excerpt(id)}".`);
    const cached = this.#games.peek(id);
    const isOvertaken = cached !== undefined && revisionOf(cached) > revisionOf(game);
    if (!isOvertaken && clearings === this.#clearings) this.set(game);
    return game;
  }

  /** Whether another node has changed the game since. If so, it is forgotten. */
  async isOutdated(game: Game): Promise<boolean> {
    if (!this.#isShared || (await this.#revisions.load(game.id)) === revisionOf(game)) return false;
    if (this.#games.peek(game.id) === game) this.delete(game.id);
    return true;
  }
}
