import { setTimeout as sleep } from 'node:timers/promises';
import type { Catalog } from '../domain/catalog.js';
import { gameAt, isOver, type Change, type Entry, type Game } from '../domain/game.js';
import type { Seat } from '../domain/rules.js';
import { viewEntry, viewerOf, viewGame, withLines } from '../domain/view.js';
import { StoreUnavailableError } from '../store/errors.js';
import { seatsHeld, standpointOf, type Caller } from './caller.js';
import type { Context } from './context.js';
import type { Feed, Watch } from './feed.js';
import type { Games, Moment } from './games.js';
import type { ReadRequest } from './history.js';
import { invalidField } from './problem.js';
import type { Sessions } from './sessions.js';

/** `json` is `{entry, game}`, as one viewer may see them. */
export type Update = Readonly<{ version: number; json: string }>;

/** `batches` ends after the last entry of a game that is over, or when the stream is closed. */
export type Stream = Readonly<{ batches: AsyncIterable<readonly Update[]>; close(): void }>;

const CATCH_UP_AT_ONCE = 50;
const RETRY_MS = 500;

export class Streams {
  readonly #catalog: Catalog;
  readonly #games: Games;
  readonly #feed: Feed;
  readonly #sessions: Sessions;
  // Watchers who hold the same seats, as all spectators do, share one rendering of an entry.
  readonly #rendered = new WeakMap<Entry, Map<string, string>>();

  constructor({ catalog, games }: Context, feed: Feed, sessions: Sessions) {
    this.#catalog = catalog;
    this.#games = games;
    this.#feed = feed;
    this.#sessions = sessions;
  }

  /** From the entry after `after`, else from the latest. Null if nothing is left to send, ever. */
  async open(
    request: ReadRequest,
    after: number | undefined,
    address: string,
  ): Promise<Stream | null> {
    const watch = this.#feed.watch(request.gameId, address);
    try {
      const game = await this.#games.get(request.gameId);
      const rules = this.#catalog.rulesToShow(game);
      standpointOf(rules, game, seatsHeld(game, request.caller), request.viewSeat);
      if (after !== undefined && after > game.version) {
        throw invalidField(
          'after',
          `This game has no entry ${after}. Its latest is ${game.version}.`,
        );
      }
      if (after !== game.version || !isOver(game)) {
        const batches = this.#follow(
          request,
          watch,
          { game, entries: [] },
          after ?? game.version - 1,
        );
        return { batches, close: () => watch.close() };
      }
    } catch (error) {
      watch.close();
      throw error;
    }
    watch.close();
    return null;
  }

  async *#follow(
    request: ReadRequest,
    watch: Watch,
    start: Change,
    after: number,
  ): AsyncGenerator<Update[]> {
    const { caller } = request;
    let sent = after;
    for (let change: Change | null = start; change !== null; change = await watch.next()) {
      const { game } = change;
      while (sent < game.version) {
        const moments = await this.#momentsFor(caller, watch, sent, change);
        if (moments === null) return;
        if (moments.length === 0)
          throw new Error(`Entry ${sent + 1} of game ${game.id} is missing.`);
        const held = seatsHeld(game, caller);
        const viewSeat = held.find((seat) => seat === request.viewSeat);
        sent += moments.length;
        yield moments.map((moment) => this.#render(moment, game, held, viewSeat));
      }
      if (isOver(game)) return;
    }
  }

  /** Null where the stream has ended. It waits out an outage: a browser gives up at a 503. */
  async #momentsFor(
    caller: Caller,
    watch: Watch,
    sent: number,
    change: Change,
  ): Promise<Moment[] | null> {
    while (!watch.isClosed) {
      try {
        const moments = await this.#momentsAfter(sent, change);
        const isSignedOut =
          caller.kind === 'account' && !(await this.#sessions.isLive(caller.session));
        return watch.isClosed || isSignedOut ? null : moments;
      } catch (error) {
        if (!(error instanceof StoreUnavailableError)) throw error;
        await sleep(RETRY_MS);
      }
    }
    return null;
  }

  async #momentsAfter(sent: number, { game, entries }: Change): Promise<Moment[]> {
    // Several seats that got up in one write are known, entry by entry, only to the store.
    const isWhole =
      entries[0]?.number === sent + 1 && (entries.length === 1 || entries[0].kind !== 'quit');
    if (isWhole) return entries.map((entry) => ({ entry, game: gameAt(game, entry) }));
    return this.#games.moments(game, {
      first: sent + 1,
      last: Math.min(sent + CATCH_UP_AT_ONCE, game.version),
    });
  }

  #render(
    { entry, game }: Moment,
    latest: Game,
    held: readonly Seat[],
    viewSeat: Seat | undefined,
  ): Update {
    const byViewer = this.#rendered.get(entry) ?? new Map<string, string>();
    const key = `${held.join()}/${viewSeat}`;
    let json = byViewer.get(key);
    if (json === undefined) {
      const rules = this.#catalog.rulesToShow(game);
      const standpoint = standpointOf(rules, game, held, viewSeat);
      const entryView = withLines(
        rules,
        game,
        viewEntry(rules, entry, viewerOf(latest, standpoint)),
      );
      json = JSON.stringify({ entry: entryView, game: viewGame(rules, game, standpoint) });
      this.#rendered.set(entry, byViewer.set(key, json));
    }
    return { version: entry.number, json };
  }
}
