import { LRUCache } from 'lru-cache';
import { gameAt, type Change, type Game } from '../domain/game.js';
import type { Receipt } from '../store/receipts.js';
import type { Store } from '../store/store.js';
import { isUuid } from './game-ids.js';
import { KeyedQueue } from './keyed-queue.js';
import { excerpt, problem } from './problem.js';

export type Decision = Readonly<{ change: Change; receipt: Receipt | null }>;

const CACHED_GAMES = 2_500;
const QUEUE_LIMITS = { perKey: 250, total: 2_000 };

/** Each game's current state, and the queue that orders its changes. Only what is stored is seen. */
export class Games {
  readonly #store: Store;
  readonly #queue = new KeyedQueue(QUEUE_LIMITS);
  readonly #cache = new LRUCache<string, Game>({ max: CACHED_GAMES });

  constructor(store: Store) {
    this.#store = store;
  }

  async get(id: string): Promise<Game> {
    // Loaded in the game's queue, or a slow read could put an old version in the cache.
    return this.#cache.get(id) ?? this.#queue.run(id, () => this.#load(id));
  }

  /** The game as it was at `version`. */
  async at(game: Game, version: number): Promise<Game> {
    if (version === game.version) return game;
    const [entry] =
      version < game.version
        ? await this.#store.games.entries(game.id, { first: version, last: version })
        : [];
    if (entry === undefined) {
      throw problem(
        'not-found',
        `This game has no version ${version}. Its latest is ${game.version}.`,
      );
    }
    return gameAt(game, entry);
  }

  add(decision: Decision): Promise<Game> {
    return this.#queue.run(decision.change.game.id, () => this.#commit(null, decision));
  }

  /** `decide` is given the game once every earlier change to it is stored. It refuses by throwing. */
  change(id: string, decide: (game: Game) => Decision): Promise<Game> {
    return this.#queue.run(id, async () => {
      const game = await this.#load(id);
      return this.#commit(game, decide(game));
    });
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  async #load(id: string): Promise<Game> {
    const cached = this.#cache.get(id);
    if (cached !== undefined) return cached;
    const [game] = isUuid(id) ? await this.#store.games.byIds([id]) : [];
    if (game === undefined)
      throw problem('not-found', `There is no game with the id "${excerpt(id)}".`);
    this.#cache.set(id, game);
    return game;
  }

  async #commit(before: Game | null, { change, receipt }: Decision): Promise<Game> {
    const { game } = change;
    try {
      await this.#store.save(before, change, receipt);
    } catch (error) {
      // Only the store knows what a failed commit left.
      this.#cache.delete(game.id);
      throw error;
    }
    this.#cache.set(game.id, game);
    return game;
  }
}
