import { LRUCache } from 'lru-cache';
import type { Catalog } from '../domain/catalog.js';
import { gameAt, type Change, type Entry, type Game } from '../domain/game.js';
import { transfersOf, type Transfer } from '../domain/wallet.js';
import { StoreUnavailableError } from '../store/errors.js';
import type { Range } from '../store/game-reads.js';
import { changeWrite } from '../store/game-writes.js';
import type { Write } from '../store/statement.js';
import type { Store } from '../store/store.js';
import { isUuid } from './game-ids.js';
import { KeyedQueue } from './keyed-queue.js';
import type { Ledgers } from './ledgers.js';
import { excerpt, problem } from './problem.js';
import { Ratings } from './ratings.js';

export type Decision = Readonly<{
  change: Change;
  /** What commits with it, such as its receipt. */
  also?: Write;
  /** Another game that is created in the same commit. */
  created?: Change;
}>;

/** An entry, and the game as it stood after it. */
export type Moment = Readonly<{ entry: Entry; game: Game }>;

const CACHED_GAMES = 2_500;
const QUEUE_LIMITS = { perKey: 250, total: 2_000 };

/** Each game's current state, and the queue that orders its changes. Only what is stored is seen. */
export class Games {
  readonly #store: Store;
  readonly #ledgers: Ledgers;
  readonly #catalog: Catalog;
  readonly #ratings: Ratings;
  readonly #queue = new KeyedQueue(QUEUE_LIMITS);
  readonly #cache = new LRUCache<string, Game>({ max: CACHED_GAMES });
  readonly #listeners: ((change: Change) => void)[] = [];

  constructor(store: Store, ledgers: Ledgers, catalog: Catalog) {
    this.#store = store;
    this.#ledgers = ledgers;
    this.#catalog = catalog;
    this.#ratings = new Ratings(store);
  }

  /** `listener` hears of each change once it is stored, in each game's order. It must not throw. */
  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  async get(id: string): Promise<Game> {
    // Loaded in the game's queue, or a slow read could put an old version in the cache.
    return this.#cache.get(id) ?? this.#queue.run(id, () => this.#load(id));
  }

  async moments(game: Game, range: Range): Promise<Moment[]> {
    const entries = await this.#store.games.entries(game.id, range);
    const departures = await this.#store.games.departures(game, range);
    return entries.map((entry) => ({ entry, game: gameAt(game, entry, departures) }));
  }

  /** The game as it was at `version`. */
  async at(id: string, version: number): Promise<Game> {
    const game = await this.get(id);
    if (version === game.version) return game;
    const [moment] =
      version < game.version ? await this.moments(game, { first: version, last: version }) : [];
    if (moment !== undefined) return moment.game;
    throw problem(
      'not-found',
      `This game has no version ${version}. Its latest is ${game.version}.`,
    );
  }

  add(decision: Decision): Promise<void> {
    return this.#queue.run(decision.change.game.id, () => this.#commit(null, decision));
  }

  /**
   * `decide` is given the game once every earlier change to it is stored. It refuses by throwing.
   * Its decision is handed back once that is stored too.
   */
  change<Decided extends Decision>(id: string, decide: (game: Game) => Decided): Promise<Decided> {
    return this.#queue.run(id, async () => {
      const game = await this.#load(id);
      const decision = decide(game);
      if (decision.change.game !== game || decision.also?.length)
        await this.#commit(game, decision);
      return decision;
    });
  }

  /** Drops what is cached, for when the store has changed under it. */
  async refresh(): Promise<void> {
    this.#cache.clear();
    // Changes under way began from the old rows, and will put them back.
    await this.#queue.afterEach((id) => this.#cache.delete(id));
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

  async #commit(before: Game | null, { change, also = [], created }: Decision): Promise<void> {
    const { uptime } = this.#store;
    // A game that is created with another is its rematch, so they share their rules.
    const rules = this.#catalog.rulesToShow(change.game);
    const write = [
      ...changeWrite(rules, before, change, uptime),
      ...(created ? changeWrite(rules, null, created, uptime) : []),
      ...also,
    ];
    const transfers = [
      ...transfersOf(rules, before, change.game),
      ...(created ? transfersOf(rules, null, created.game) : []),
    ];
    try {
      await this.#commitWith(transfers, change, write);
    } catch (error) {
      // Only the store knows what a failed commit left.
      this.#cache.delete(change.game.id);
      if (error instanceof StoreUnavailableError) await this.#publishIfStored(change);
      throw error;
    }
    if (created) this.#publish(created);
    this.#publish(change);
  }

  #commitWith(transfers: readonly Transfer[], change: Change, write: Write): Promise<void> {
    if (transfers.length === 0) return this.#ratings.commit(change, write);
    return this.#ledgers.holding(
      transfers.map(({ playerId }) => playerId),
      async () =>
        this.#ratings.commit(change, [...write, ...(await this.#ledgers.writeFor(transfers))]),
    );
  }

  /** A commit can fail after it has reached the disk, and then watchers and clocks must still hear. */
  async #publishIfStored({ game }: Change): Promise<void> {
    const stored = await this.#load(game.id).catch(() => null);
    if (stored?.version === game.version) this.#publish({ game: stored, entries: [] });
  }

  #publish(change: Change): void {
    this.#cache.set(change.game.id, change.game);
    for (const listener of this.#listeners) listener(change);
  }
}
