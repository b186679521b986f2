import pRetry, { type Options as RetryOptions } from 'p-retry';
import type { Catalog } from '../../domain/core/catalog.js';
import { gameAt, isOver, type Change, type Entry, type Game } from '../../domain/core/game.js';
import { viewEntry, viewerOf, withLines } from '../../domain/core/view.js';
import { StoreUnavailableError } from '../../store/core/errors.js';
import {
  gameViewFor,
  ownershipOf,
  perspectiveOf,
  seatsHeld,
  type Caller,
  type ReadRequest,
} from '../core/caller.js';
import type { Games, Snapshot } from '../core/games.js';
import type { Pacer } from '../core/pacer.js';
import { invalidField, noSuchGame, unlessGone } from '../core/problem.js';
import type { Sessions } from '../identity/sessions.js';
import type { Feed } from './feed.js';
import type { Watch } from './watch.js';

/** One message of a stream. In a game's, `json` is `{entry, game}` as one viewer may see them. */
export type Update = Readonly<{ id: number; json: string }>;

/** `batches` ends after the last entry of a game that is over, or when the stream is closed. */
export type Stream = Readonly<{ batches: AsyncIterable<readonly Update[]>; close(): void }>;

/** A stream as the service keeps it. `readCount` is how many entries its next read asks for. */
type Follower = ReadRequest & {
  readonly address: string;
  readonly watch: Watch<Change>;
  sent: number;
  readCount: number;
};

// What a stream holds for a reader who does not read: this much, and one entry.
const BATCH_BYTES = 16 * 1024;
const MAX_READ_COUNT = 50;

export const THROUGH_OUTAGES: RetryOptions = {
  retries: Infinity,
  minTimeout: 500,
  factor: 1,
  shouldRetry: ({ error }) => error instanceof StoreUnavailableError,
};

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  feed: Feed;
  sessions: Sessions;
  privacy: Readonly<{ mayRead(game: Game, caller: Caller): Promise<boolean> }>;
  pacer: Pacer;
  hasRateLimits: boolean;
}>;

export class Streams {
  readonly #needs: Needs;
  // Watchers who hold the same seats and own the same, as all spectators do, share one rendering of an entry.
  readonly #rendered = new WeakMap<Entry, Map<string, string>>();

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** From the entry after `after`, else from the latest. Null if nothing is left to send, ever. */
  async open(
    request: ReadRequest,
    after: number | undefined,
    address: string,
  ): Promise<Stream | null> {
    const watch = this.#needs.feed.watch(request.gameId, address);
    const { sender = request.caller } = request;
    if (sender.kind === 'account')
      watch.onClose(this.#needs.sessions.whenEnded(sender.session, () => watch.close()));
    try {
      const game = await this.#needs.games.get(request.gameId);
      const rules = this.#needs.catalog.rulesToShow(game);
      perspectiveOf(rules, game, seatsHeld(game, request.caller), request.viewSeat);
      if (after !== undefined && after > game.version) {
        throw invalidField(
          'after',
          `This game has no entry ${after}. Its latest is ${game.version}.`,
        );
      }
      if (after !== game.version || !isOver(game)) {
        const follower = {
          ...request,
          address,
          watch,
          sent: after ?? game.version - 1,
          readCount: 1,
        };
        const batches = this.#follow(follower, { game, entries: [] });
        return { batches, close: () => watch.close() };
      }
    } catch (error) {
      watch.close();
      throw error;
    }
    watch.close();
    return null;
  }

  async *#follow(follower: Follower, start: Change): AsyncGenerator<Update[]> {
    const { watch } = follower;
    for (let change: Change | null = start; change !== null; change = await watch.next()) {
      while (follower.sent < change.game.version) {
        const batch = await this.#nextBatch(follower, change);
        if (batch === null) return;
        follower.sent += batch.length;
        yield batch;
      }
      if (isOver(change.game)) return;
    }
  }

  /** Null where the stream has ended. It waits out an outage: a browser gives up at a 503. */
  #nextBatch(follower: Follower, change: Change): Promise<Update[] | null> {
    const { sender = follower.caller, watch } = follower;
    const attempt = async (): Promise<Update[] | null> => {
      if (watch.isClosed) return null;
      const batch = await this.#pacedBatch(follower, change);
      const mayGoOn = await this.#mayGoOn(sender, change.game);
      return watch.isClosed || !mayGoOn ? null : batch;
    };
    return unlessGone(pRetry(attempt, THROUGH_OUTAGES));
  }

  /** Not once the caller has signed out, nor in a private game that they have left. */
  async #mayGoOn(caller: Caller, game: Game): Promise<boolean> {
    const { sessions, privacy } = this.#needs;
    if (caller.kind !== 'account') return privacy.mayRead(game, caller);
    const session = await sessions.refreshed(caller.session);
    return session !== null && privacy.mayRead(game, { ...caller, session });
  }

  #pacedBatch(follower: Follower, { game, entries }: Change): Promise<Update[]> {
    const { address, sent } = follower;
    // Several seats that got up in one write are known, entry by entry, only to the store.
    const isWhole =
      entries[0]?.number === sent + 1 && (entries.length === 1 || entries[0].kind !== 'quit');
    if (!isWhole) return this.#needs.pacer.run(address, () => this.#readBatch(follower, game));

    const render = async (): Promise<Update[]> =>
      entries.map((entry) => this.#render({ entry, game: gameAt(game, entry) }, game, follower));
    return this.#needs.hasRateLimits ? this.#needs.pacer.run(address, render) : render();
  }

  /** Entries differ in size a hundredfold between games, so each read goes by the size of the last. */
  async #readBatch(follower: Follower, known: Game): Promise<Update[]> {
    const { watch, sent, readCount } = follower;
    if (watch.isClosed) return [];
    // A slow reader may still be catching up after one of the players has been erased.
    const cached = await this.#needs.games.anyVersion(known.id);
    const game = cached.version === known.version ? cached : await this.#needs.games.get(known.id);
    const range = { first: sent + 1, last: Math.min(sent + readCount, known.version) };
    const batch: Update[] = [];
    let bytes = 0;
    for (const snapshot of await this.#needs.games.snapshots(game, range)) {
      const update = this.#render(snapshot, game, follower);
      batch.push(update);
      bytes += update.json.length;
      if (bytes >= BATCH_BYTES) break;
    }
    // Entries go only with their game.
    if (batch.length === 0) throw noSuchGame(game.id);
    follower.readCount = Math.min(Math.ceil((BATCH_BYTES * batch.length) / bytes), MAX_READ_COUNT);
    return batch;
  }

  #render({ entry, game }: Snapshot, latest: Game, request: ReadRequest): Update {
    const { caller } = request;
    const held = seatsHeld(latest, caller);
    const viewSeat = held.find((seat) => seat === request.viewSeat);
    const byViewer = this.#rendered.get(entry) ?? new Map<string, string>();
    const { usersOf, hasMetadata } = ownershipOf(game, caller);
    const key = `${held.join()}/${viewSeat}/${usersOf}/${hasMetadata}`;
    let json = byViewer.get(key);
    if (json === undefined) {
      const rules = this.#needs.catalog.rulesToShow(game);
      const perspective = perspectiveOf(rules, game, held, viewSeat);
      const entryView = withLines(
        rules,
        game,
        viewEntry(rules, entry, viewerOf(latest, perspective)),
      );
      const gameView = gameViewFor(this.#needs.catalog, game, { caller, held, viewSeat });
      json = JSON.stringify({ entry: entryView, game: gameView });
      this.#rendered.set(entry, byViewer.set(key, json));
    }
    return { id: entry.number, json };
  }
}
