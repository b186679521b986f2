import type { Change, Game } from '../../domain/core/game.js';
import type { Games } from '../core/games.js';
import { pastLimit, rateLimited, stopping } from '../core/problem.js';

/** A long poll. `signal` tells that its caller has gone. */
export type Wait = Readonly<{
  after: number;
  seconds: number;
  address: string;
  signal: AbortSignal;
}>;

const MAX_WATCHES = 20_000;
const MAX_WATCHES_PER_ADDRESS = 2_000;

/**
 * One watcher's hold on a game. It keeps only the latest change, so a watcher who is slow
 * costs no memory: what they missed is in the store.
 */
export class Watch {
  #latest: Change | null = null;
  #wake: (() => void) | null = null;
  #isClosed = false;
  readonly #onClose: () => void;

  constructor(onClose: () => void) {
    this.#onClose = onClose;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  tell(change: Change): void {
    this.#latest = change;
    this.#wake?.();
  }

  /** The latest change since the last call, as soon as there is one. Null once closed. */
  async next(): Promise<Change | null> {
    if (this.#latest === null && !this.#isClosed)
      await new Promise<void>((resolve) => (this.#wake = resolve));
    const change = this.#latest;
    this.#latest = this.#wake = null;
    return this.#isClosed ? null : change;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#onClose();
    this.#wake?.();
  }
}

type Needs = Readonly<{
  games: Games;
  hasRateLimits: boolean;
}>;

/** Tells watchers of each change, once it is stored. */
export class Feed {
  readonly #needs: Needs;
  readonly #watches = new Map<string, Set<Watch>>();
  readonly #byAddress = new Map<string, number>();
  #size = 0;
  #isClosed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    this.#needs.games.onChange((change) => this.tell(change));
  }

  get size(): number {
    return this.#size;
  }

  isWatched(gameId: string): boolean {
    return this.#watches.has(gameId);
  }

  watchedGames(): string[] {
    return [...this.#watches.keys()];
  }

  tell(change: Change): void {
    this.#watches.get(change.game.id)?.forEach((watch) => watch.tell(change));
  }

  /** Watch first, and read the game after, or a change in between would be missed. */
  watch(gameId: string, address: string): Watch {
    if (
      this.#needs.hasRateLimits &&
      (this.#byAddress.get(address) ?? 0) >= MAX_WATCHES_PER_ADDRESS
    ) {
      throw rateLimited(
        `${MAX_WATCHES_PER_ADDRESS} open streams and long polls from one address`,
        5,
      );
    }
    if (this.#isClosed) throw stopping();
    if (this.#size >= MAX_WATCHES)
      throw pastLimit(`${MAX_WATCHES} open streams and long polls in all`);
    const watches = this.#watches.get(gameId) ?? new Set();
    const watch = new Watch(() => {
      this.#count(address, -1);
      watches.delete(watch);
      if (watches.size === 0) this.#watches.delete(gameId);
    });
    this.#count(address, 1);
    this.#watches.set(gameId, watches.add(watch));
    return watch;
  }

  /** The game once `isReady` holds for it, or as it is when the wait is over. */
  async poll(
    gameId: string,
    { seconds, address, signal }: Wait,
    isReady: (game: Game) => boolean,
  ): Promise<Game> {
    if (seconds === 0 || signal.aborted) return this.#needs.games.get(gameId);
    const watch = this.watch(gameId, address);
    const timer = setTimeout(() => watch.close(), seconds * 1000);
    signal.addEventListener('abort', () => watch.close());
    try {
      let game = await this.#needs.games.get(gameId);
      while (!isReady(game) && !watch.isClosed) game = (await watch.next())?.game ?? game;
      // Asked again, because news from another node may be late.
      return isReady(game) || signal.aborted ? game : await this.#needs.games.get(gameId);
    } finally {
      clearTimeout(timer);
      watch.close();
    }
  }

  /** Ends every stream and answers every long poll. */
  close(): void {
    this.#isClosed = true;
    for (const watches of this.#watches.values()) watches.forEach((watch) => watch.close());
  }

  #count(address: string, step: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + step;
    if (count === 0) this.#byAddress.delete(address);
    else this.#byAddress.set(address, count);
    this.#size += step;
  }
}
