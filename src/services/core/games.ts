import type { Catalog } from '../../domain/core/catalog.js';
import { nextDeadline } from '../../domain/core/clock.js';
import { gameAt, type Change, type Entry, type Game } from '../../domain/core/game.js';
import { transfersOf, type Transfer } from '../../domain/wallets/wallet.js';
import { StoreUnavailableError, WriteConflictError } from '../../store/core/errors.js';
import type { Range } from '../../store/core/game-reads.js';
import { changeWrite } from '../../store/core/game-writes.js';
import type { Write } from '../../store/core/statement.js';
import type { Store } from '../../store/store.js';
import { GameCache } from './game-cache.js';
import type { Heartbeat } from './heartbeat.js';
import { KeyedQueue } from './keyed-queue.js';
import type { Ledgers } from '../wallets/ledgers.js';
import { pastLimit, Problem, problem } from './problem.js';
import { Ratings } from '../standings/ratings.js';

export type Decision = Readonly<{
  change: Change;
  /** What commits with it, such as its receipt. */
  also?: Write;
  /** Another game that is created in the same commit. */
  created?: Change;
}>;

/** An entry, and the game as it stood after it. */
export type Snapshot = Readonly<{ entry: Entry; game: Game }>;

const QUEUE_LIMITS = { perKey: 250, total: 2_000, tasks: 'writes waiting', key: 'for one game' };

// Each race that is lost is a change that another node has stored, so its whole queue may go first.
const MAX_LOST_RACES = 2 * QUEUE_LIMITS.perKey;

// A server so slow that every beat is late must still play.
const MAX_BEATS_AWAITED = 3;

/** Each game's current state, and the queue that orders its changes. Only what is stored is seen. */
export class Games {
  readonly #store: Store;
  readonly #heartbeat: Heartbeat;
  readonly #ledgers: Ledgers;
  readonly #catalog: Catalog;
  readonly #ratings: Ratings;
  readonly #queue = new KeyedQueue(QUEUE_LIMITS);
  readonly #cache: GameCache;
  readonly #listeners: ((change: Change) => void)[] = [];

  constructor(store: Store, heartbeat: Heartbeat, ledgers: Ledgers, catalog: Catalog) {
    this.#store = store;
    this.#heartbeat = heartbeat;
    this.#ledgers = ledgers;
    this.#catalog = catalog;
    this.#cache = new GameCache(store);
    this.#ratings = new Ratings(store);
    store.uptime.onShift(() => this.#cache.clear());
  }

  /** `listener` hears of this node's changes once stored, in each game's order. It must not throw. */
  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  async get(id: string): Promise<Game> {
    const game = await this.#latest(id);
    const { isOverdue, hasStoreFailed } = this.#heartbeat;
    if (!isOverdue || hasStoreFailed || nextDeadline(game.position.timing) === null) return game;
    // Reads go on while the store cannot write, with the deadline as it was.
    await this.#heartbeat.beat().catch(() => {});
    return this.#latest(id);
  }

  async #latest(id: string): Promise<Game> {
    const { peers } = this.#store;
    // Loaded in the game's queue, or a slow read could put an old version in a cache that is trusted.
    if (peers === null) return this.#cache.get(id) ?? this.#queue.run(id, () => this.#known(id));
    await peers.ready();
    const cached = this.#cache.get(id);
    return cached === undefined || (await this.#cache.isOutdated(cached))
      ? this.#cache.load(id)
      : cached;
  }

  /** For what never changes in a game, such as its type and options. */
  async anyVersion(id: string): Promise<Game> {
    return this.#cache.get(id) ?? this.get(id);
  }

  async snapshots(game: Game, range: Range): Promise<Snapshot[]> {
    const entries = await this.#store.games.entries(game.id, range);
    const departures = await this.#store.games.departures(game, range);
    return entries.map((entry) => ({ entry, game: gameAt(game, entry, departures) }));
  }

  /** `game` as it was at `version`. Never a later one, in which its seats may be others'. */
  async at(game: Game, version: number): Promise<Game> {
    if (version === game.version) return game;
    const [snapshot] =
      version < game.version ? await this.snapshots(game, { first: version, last: version }) : [];
    if (snapshot !== undefined) return snapshot.game;
    throw problem(
      'not-found',
      `This game has no version ${version}. Its latest is ${game.version}.`,
    );
  }

  add(decision: Decision): Promise<void> {
    const { id, clock } = decision.change.game;
    return this.#inQueue(id, async () => {
      // Or the gap before the game would be given back to it.
      if (clock !== null && this.#heartbeat.isOverdue) await this.#heartbeat.beat();
      await this.#commit(null, decision);
    });
  }

  /**
   * `decide` is given the game once every earlier change to it is stored. It refuses by throwing.
   * Its decision is handed back once that is stored too. It is asked again if another node was first.
   */
  change<Decided extends Decision>(id: string, decide: (game: Game) => Decided): Promise<Decided> {
    return this.#inQueue(id, async () => {
      for (let lost = 0; lost < MAX_LOST_RACES; lost += 1) {
        const decision = await this.#attempt(id, decide, lost < MAX_BEATS_AWAITED);
        if (decision !== null) return decision;
      }
      throw pastLimit(`${MAX_LOST_RACES} tries at one write while other nodes change the game`);
    });
  }

  /** The stored game is no longer the cached one. */
  forget(id: string): void {
    this.#cache.delete(id);
  }

  /** Gives `listener` the stored game and its latest entry, in order with this node's changes. */
  reread(id: string, listener: (change: Change) => void): Promise<void> {
    return this.#inQueue(id, async () => {
      const game = await this.#cache.load(id);
      const latest = { first: game.version, last: game.version };
      listener({ game, entries: await this.#store.games.entries(id, latest) });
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

  #inQueue<Result>(id: string, task: () => Promise<Result>): Promise<Result> {
    const { peers } = this.#store;
    return this.#queue.run(id, peers === null ? task : () => peers.ready().then(task));
  }

  async #known(id: string): Promise<Game> {
    return this.#cache.get(id) ?? this.#cache.load(id);
  }

  /**
   * Null if the game was out of date. An entry's key fails the commit of one that was, so a move
   * needs no read first. Whatever else comes of a cached game is confirmed with the store.
   */
  async #attempt<Decided extends Decision>(
    id: string,
    decide: (game: Game) => Decided,
    mayAwaitBeat: boolean,
  ): Promise<Decided | null> {
    const { uptime } = this.#store;
    const { downMs } = uptime;
    const cached = this.#cache.get(id);
    const game = cached ?? (await this.#cache.load(id));
    try {
      const decision = decide(game);
      const { change, also = [], created = change } = decision;
      // Asked after deciding, because the process can be frozen at any line.
      if (game.clock !== null && created.entries.length > 0) {
        if (uptime.downMs !== downMs) return null;
        if (mayAwaitBeat && this.#heartbeat.isOverdue) {
          await this.#heartbeat.beat();
          return null;
        }
      }
      if (cached && change.entries.length === 0 && (await this.#cache.isOutdated(game)))
        return null;
      if (change.game !== game || also.length > 0) await this.#commit(game, decision);
      return decision;
    } catch (error) {
      const isInDoubt = error instanceof WriteConflictError || (cached && error instanceof Problem);
      if (isInDoubt && (await this.#cache.isOutdated(game))) return null;
      throw error;
    }
  }

  async #commit(before: Game | null, { change, also = [], created }: Decision): Promise<void> {
    const { uptime, peers } = this.#store;
    const { downMs } = uptime;
    // A game that is created with another is its rematch, so they share their rules.
    const rules = this.#catalog.rulesToShow(change.game);
    const write = [
      ...changeWrite(rules, before, change, uptime),
      ...(created ? changeWrite(rules, null, created, uptime) : []),
      ...also,
      ...(peers && before ? peers.tell(before.id) : []),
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
      if (error instanceof StoreUnavailableError) {
        this.#heartbeat.noteStoreFailure();
        await this.#publishIfStored(change);
      }
      throw error;
    }
    if (created) this.#publish(created);
    this.#publish(change);
    // What was just cached has the deadlines from before the shift.
    if (uptime.downMs !== downMs) this.#cache.clear();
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
    const stored = await this.#known(game.id).catch(() => null);
    if (stored?.version === game.version) this.#publish({ game: stored, entries: [] });
  }

  #publish(change: Change): void {
    this.#cache.set(change.game);
    for (const listener of this.#listeners) listener(change);
  }
}
