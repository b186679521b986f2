import type { Catalog } from '../../domain/core/catalog.js';
import { nextDeadline } from '../../domain/core/clock.js';
import { gameAt, isOver, type Change, type Entry, type Game } from '../../domain/core/game.js';
import type { GameChange } from '../../domain/core/game-change.js';
import type { Cluster } from '../../store/cluster/cluster.js';
import {
  ErasedUserError,
  MissingRowError,
  StoreUnavailableError,
  WriteConflictError,
} from '../../store/core/errors.js';
import type { GameReads, Range } from '../../store/core/game-reads.js';
import type { Write } from '../../store/core/statement.js';
import type { Uptime } from '../../store/core/uptime.js';
import type { Commits } from './commits.js';
import { GameCache } from './game-cache.js';
import type { Heartbeat } from './heartbeat.js';
import { KeyedQueue } from './keyed-queue.js';
import { erasedMeanwhile, pastLimit, Problem, problem } from './problem.js';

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

// A try is repeated when another node has stored a change, and its whole queue may go first.
const MAX_TRIES = 2 * QUEUE_LIMITS.perKey;

// A server so slow that every beat is late must still play.
const MAX_BEATS_AWAITED = 3;

/** A tournament gives only so long for a first move, with or without a clock. */
const hasDeadlines = ({ clock, tournamentId }: Game): boolean =>
  clock !== null || tournamentId !== null;

const goesByClock = (game: Game, { change, created = change }: Decision): boolean =>
  hasDeadlines(game) && created.entries.length > 0;

type Needs = Readonly<{
  catalog: Catalog;
  commits: Commits;
  gameReads: GameReads;
  cluster: Cluster;
  uptime: Uptime;
  heartbeat: Heartbeat;
}>;

/** Each game's current state, and the queue that orders its changes. Only what is stored is seen. */
export class Games {
  readonly #needs: Needs;
  readonly #queue = new KeyedQueue(QUEUE_LIMITS);
  readonly #cache: GameCache;
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #removalListeners: ((id: string) => void)[] = [];
  readonly #refreshListeners: (() => void)[] = [];

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#cache = new GameCache(needs.gameReads, needs.cluster);
  }

  /** `listener` hears of this node's changes once stored, in each game's order. It must not throw. */
  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** `listener` hears of each `refresh`, for what it has cached of players or deadlines. */
  onRefresh(listener: () => void): void {
    this.#refreshListeners.push(listener);
  }

  /** `listener` hears of each game that this node has removed, after its last change. */
  onRemoval(listener: (id: string) => void): void {
    this.#removalListeners.push(listener);
  }

  async get(id: string): Promise<Game> {
    const { heartbeat } = this.#needs;
    const game = await this.#cache.latest(id);
    const isClockRunning = nextDeadline(game.position.timing) !== null;
    if (!isClockRunning || !heartbeat.isOverdue || heartbeat.hasStoreFailed) return game;
    // Reads go on while the store cannot write, with the deadline as it was.
    await heartbeat.beat().catch(() => {});
    return this.#cache.latest(id);
  }

  /** Some version of the game, if this node has one at hand. */
  cached(id: string): Game | undefined {
    return this.#cache.get(id);
  }

  /** For what never changes in a game, such as its type and options. */
  async anyVersion(id: string): Promise<Game> {
    return this.#cache.get(id) ?? this.get(id);
  }

  async snapshots(game: Game, range: Range): Promise<Snapshot[]> {
    const { gameReads } = this.#needs;
    const entries = await gameReads.entries(game, range);
    const departures = await gameReads.departures(game, range);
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
    return this.#queue.run(decision.change.game.id, () => this.#add(decision));
  }

  /**
   * `decide` is given the game once every earlier change to it is stored. It refuses by throwing.
   * Its decision is handed back once that is stored too. It is asked again if the game was out of date.
   */
  change<Decided extends Decision>(id: string, decide: (game: Game) => Decided): Promise<Decided> {
    return this.#queue.run(id, () => this.#change(id, decide));
  }

  /** The stored game is no longer the cached one. */
  forget(id: string): void {
    this.#cache.delete(id);
  }

  /** These games are no longer stored. */
  async forgetRemoved(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.#cache.delete(id);
    // A change that was stored just before may still put its game back.
    await Promise.all(ids.map((id) => this.#queue.after(id, () => this.#cache.delete(id))));
    for (const id of ids) for (const listener of this.#removalListeners) listener(id);
  }

  /** Gives `listener` the stored game and its latest entry, in order with this node's changes. */
  reread(id: string, listener: (change: Change) => void): Promise<void> {
    const { cluster, gameReads } = this.#needs;
    return this.#queue.run(id, async () => {
      await cluster.ready();
      const game = await this.#cache.load(id);
      const latest = { first: game.version, last: game.version };
      listener({ game, entries: await gameReads.entries(game, latest) });
    });
  }

  /** Drops what is cached, for when the store has changed under it. */
  async refresh(): Promise<void> {
    this.#cache.clear();
    for (const listener of this.#refreshListeners) listener();
    // Changes under way began from the old rows, and will put them back.
    await this.#queue.afterEach((id) => this.#cache.delete(id));
  }

  idle(): Promise<void> {
    return this.#queue.idle();
  }

  async #add(decision: Decision): Promise<void> {
    const { cluster, heartbeat } = this.#needs;
    await cluster.ready();
    // Beat first, or downtime from before this game would be added to its deadlines.
    if (hasDeadlines(decision.change.game) && heartbeat.isOverdue) await heartbeat.beat();
    await this.#commit(null, decision);
  }

  async #change<Decided extends Decision>(
    id: string,
    decide: (game: Game) => Decided,
  ): Promise<Decided> {
    const { cluster, uptime, heartbeat } = this.#needs;
    await cluster.ready();
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      const { downMs } = uptime;
      const cached = this.#cache.get(id);
      const game = cached ?? (await this.#cache.load(id));
      const isCached = cached !== undefined;
      try {
        const decision = decide(game);
        // An entry's key fails the commit on an outdated game, so only a decision without one needs a read.
        const hasEntries = decision.change.entries.length > 0;
        if (!hasEntries && isCached && (await this.#cache.isOutdated(game))) continue;
        // Checked after deciding, because the process can be frozen at any line.
        if (goesByClock(game, decision)) {
          if (heartbeat.isOverdue && tries < MAX_BEATS_AWAITED) {
            await heartbeat.beat();
            continue;
          }
          // Downtime has moved the deadlines since the game was read.
          if (uptime.downMs !== downMs) continue;
        }
        await this.#commit(game, decision);
        return decision;
      } catch (error) {
        if (!(await this.#isDueToOutdatedGame(error, game, isCached))) throw error;
      }
    }
    throw pastLimit(`${MAX_TRIES} tries at one write while other nodes change the game`);
  }

  async #isDueToOutdatedGame(error: unknown, game: Game, isCached: boolean): Promise<boolean> {
    const isInDoubt = error instanceof WriteConflictError || (isCached && error instanceof Problem);
    return isInDoubt && this.#cache.isOutdated(game);
  }

  async #commit(before: Game | null, { change, also = [], created }: Decision): Promise<void> {
    if (change.game === before && also.length === 0) return;
    const { catalog, commits, uptime } = this.#needs;
    const { downMs } = uptime;
    const rules = catalog.rulesToShow(change.game);
    const changes: GameChange[] = [{ rules, before, game: change.game, entries: change.entries }];
    if (created)
      changes.push({ ...created, rules: catalog.rulesToShow(created.game), before: null });
    try {
      await commits.store(changes, also);
    } catch (error) {
      await this.#afterFailure(before, change.game, error);
      throw error instanceof ErasedUserError ? erasedMeanwhile() : error;
    }
    if (created) this.#publish(created);
    this.#publish(change);
    // What was just cached has the deadlines from before the shift.
    if (uptime.downMs !== downMs) this.#cache.clear();
  }

  /** A commit can fail after it has reached the disk, and then watchers and clocks must still hear. */
  async #afterFailure(before: Game | null, { id, version }: Game, error: unknown): Promise<void> {
    this.#cache.delete(id);
    // The load refuses a game that has been removed meanwhile.
    if (error instanceof MissingRowError && before !== null) await this.#cache.load(id);
    if (!(error instanceof StoreUnavailableError)) return;
    this.#needs.heartbeat.noteStoreFailure();
    const stored = await this.#cache.load(id).catch(() => null);
    if (stored?.version === version) this.#publish({ game: stored, entries: [] });
  }

  #publish(change: Change): void {
    // Few games are looked at again once they are over, and keeping them all burdens the collector.
    if (isOver(change.game)) this.#cache.delete(change.game.id);
    else this.#cache.set(change.game);
    for (const listener of this.#listeners) listener(change);
  }
}
