import type { Change, Game } from '../../domain/core/game.js';
import type { Games } from '../core/games.js';
import { pastLimit, rateLimited, stopping } from '../core/problem.js';
import { Watch, WatchesByKey } from './watch.js';

/** A long poll. `signal` tells that its caller has gone. */
export type Wait = Readonly<{
  after: number;
  seconds: number;
  address: string;
  signal: AbortSignal;
}>;

const MAX_WATCHES = 20_000;
const MAX_WATCHES_PER_ADDRESS = 2_000;

type Needs = Readonly<{
  games: Games;
  hasRateLimits: boolean;
}>;

/** Tells watchers of each change, once it is stored. */
export class Feed {
  readonly #needs: Needs;
  readonly #byGame = new WatchesByKey<Change>();
  readonly #byAddress = new WatchesByKey<unknown>();
  #size = 0;
  #isClosed = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  start(): void {
    this.#needs.games.onChange((change) => this.tell(change));
    this.#needs.games.onRemoval((gameId) => this.end(gameId));
  }

  get size(): number {
    return this.#size;
  }

  isWatched(gameId: string): boolean {
    return this.#byGame.countOf(gameId) > 0;
  }

  watchedGames(): string[] {
    return this.#byGame.keys();
  }

  tell(change: Change): void {
    this.#byGame.forEach(change.game.id, (watch) => watch.tell(change));
  }

  /** Ends the streams of a game that is gone. Its long polls look again, and are refused. */
  end(gameId: string): void {
    this.#byGame.forEach(gameId, (watch) => watch.close());
  }

  /** Watch first, and read the game after, or a change in between would be missed. */
  watch(gameId: string, address: string): Watch<Change> {
    return this.#byGame.add(gameId, this.newWatch(address));
  }

  /** A watch on anything, which counts towards the limits and closes when the server stops. */
  newWatch<News>(address: string): Watch<News> {
    if (this.#needs.hasRateLimits && this.#byAddress.countOf(address) >= MAX_WATCHES_PER_ADDRESS) {
      throw rateLimited(
        `${MAX_WATCHES_PER_ADDRESS} open streams and long polls from one address`,
        5,
      );
    }
    if (this.#isClosed) throw stopping();
    if (this.#size >= MAX_WATCHES)
      throw pastLimit(`${MAX_WATCHES} open streams and long polls in all`);
    const watch = new Watch<News>();
    this.#byAddress.add(address, watch);
    this.#size += 1;
    watch.onClose(() => (this.#size -= 1));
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
    watch.closeAfter(seconds, signal);
    try {
      let game = await this.#needs.games.get(gameId);
      while (!isReady(game) && !watch.isClosed) game = (await watch.next())?.game ?? game;
      // Asked again, because news from another node may be late.
      return isReady(game) || signal.aborted ? game : await this.#needs.games.get(gameId);
    } finally {
      watch.close();
    }
  }

  /** Ends every stream and answers every long poll. */
  close(): void {
    this.#isClosed = true;
    for (const address of this.#byAddress.keys())
      this.#byAddress.forEach(address, (watch) => watch.close());
  }
}
