import type { Change, Game } from '../domain/game.js';
import type { Games } from './games.js';
import { overloaded } from './problem.js';

/** A long poll. `signal` tells that its caller has gone. */
export type Wait = Readonly<{ after: number; seconds: number; signal: AbortSignal }>;

const MAX_WATCHES = 20_000;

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

/** Tells watchers of each change, once it is stored. */
export class Feed {
  readonly #games: Games;
  readonly #watches = new Map<string, Set<Watch>>();
  #size = 0;
  #isClosed = false;

  constructor(games: Games) {
    this.#games = games;
    games.onChange((change) =>
      this.#watches.get(change.game.id)?.forEach((watch) => watch.tell(change)),
    );
  }

  get size(): number {
    return this.#size;
  }

  /** Watch first, and read the game after, or a change in between would be missed. */
  watch(gameId: string): Watch {
    if (this.#size >= MAX_WATCHES || this.#isClosed) throw overloaded();
    const watches = this.#watches.get(gameId) ?? new Set();
    const watch = new Watch(() => {
      this.#size -= 1;
      watches.delete(watch);
      if (watches.size === 0) this.#watches.delete(gameId);
    });
    this.#size += 1;
    this.#watches.set(gameId, watches.add(watch));
    return watch;
  }

  /** The game once `isReady` holds for it, or as it is when the wait is over. */
  async poll(
    gameId: string,
    { seconds, signal }: Wait,
    isReady: (game: Game) => boolean,
  ): Promise<Game> {
    if (seconds === 0 || signal.aborted) return this.#games.get(gameId);
    const watch = this.watch(gameId);
    const timer = setTimeout(() => watch.close(), seconds * 1000);
    signal.addEventListener('abort', () => watch.close());
    try {
      let game = await this.#games.get(gameId);
      while (!isReady(game) && !watch.isClosed) game = (await watch.next())?.game ?? game;
      return game;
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
}
