import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Catalog } from '../../domain/core/catalog.js';
import { isOver, type Departure, type Game } from '../../domain/core/game.js';
import type { Rules, Seat, Tagged, Viewer } from '../../domain/core/rules.js';
import {
  viewEntry,
  viewerOf,
  withLines,
  type EntryView,
  type GameView,
  type WordedEntry,
} from '../../domain/core/view.js';
import type { GameReads, Range } from '../../store/core/game-reads.js';
import {
  gameViewFor,
  perspectiveOf,
  seatsHeld,
  type Caller,
  type ReadRequest,
} from '../core/caller.js';
import type { Games } from '../core/games.js';
import { Cursors, numberKey, pageRange, type Page, type PageRequest } from '../core/paging.js';
import { noSuchGame } from '../core/problem.js';

/** A game with all its entries, as one caller may see them. */
export type GameRecord = Readonly<{
  rules: Rules;
  game: Game;
  viewer: Viewer;
  entries: readonly EntryView[];
  departures: readonly Departure[];
  /** The events with every secret, only for a file format that is due them. */
  revealedEvents?: readonly Tagged[];
}>;

type Reading = Readonly<{ rules: Rules; game: Game; viewer: Viewer }>;

const ENTRY_CURSORS = new Cursors('history', numberKey);

const ENTRIES_AT_ONCE = 250;

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  gameReads: GameReads;
}>;

/** Looking at one game, now or back in time. */
export class History {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async game({ gameId, caller, viewSeat }: ReadRequest, version?: number): Promise<GameView> {
    const latest = await this.#needs.games.get(gameId);
    const game = version === undefined ? latest : await this.#needs.games.at(latest, version);
    return gameViewFor(this.#needs.catalog, game, {
      caller,
      held: seatsHeld(latest, caller),
      viewSeat,
    });
  }

  async entries(request: ReadRequest, page: PageRequest): Promise<Page<WordedEntry>> {
    const reading = await this.#open(request);
    const range = pageRange(
      { first: 0, last: reading.game.version },
      ENTRY_CURSORS.read(page),
      page,
    );
    const entries = await this.#read(reading, range);
    const worded = entries.map((entry) => withLines(reading.rules, reading.game, entry));
    return ENTRY_CURSORS.page(worded, page, ({ number }) => number);
  }

  /** The entries from `first` up to a view that was already granted, seen from the same seat. */
  async entriesBehind({ id, version, you }: GameView, first: number): Promise<WordedEntry[]> {
    if (first > version) return [];
    const { catalog, games } = this.#needs;
    const game = await games.at(await games.get(id), version);
    const rules = catalog.rulesToShow(game);
    const reading = { rules, game, viewer: viewerOf(game, you) };
    const entries = await this.#read(reading, { first, last: version });
    return entries.map((entry) => withLines(rules, game, entry));
  }

  async record({ gameId, caller, viewSeat }: ReadRequest): Promise<GameRecord> {
    return this.recordOf(await this.#needs.games.get(gameId), caller, viewSeat);
  }

  async recordOf(game: Game, caller: Caller, viewSeat?: Seat): Promise<GameRecord> {
    const reading = this.#readingOf(game, caller, viewSeat);
    const { rules, viewer } = reading;
    const entries: EntryView[] = [];
    const isRevealed = isOver(game) && rules.fileFormat?.showsSecretsOnceOver;
    const revealedEvents: Tagged[] | undefined = isRevealed ? [] : undefined;
    for (let first = 0; first <= game.version; first += ENTRIES_AT_ONCE) {
      const last = Math.min(first + ENTRIES_AT_ONCE - 1, game.version);
      const stored = await this.#needs.gameReads.history(game.id, { first, last });
      // The game has been removed meanwhile, and a part of it must not pass for the whole.
      if (stored.length === 0) throw noSuchGame(game.id);
      entries.push(...stored.map((entry) => viewEntry(rules, entry, viewer)));
      revealedEvents?.push(...stored.flatMap(({ events }) => events));
      // SQLite reads hold the thread, so a long game is read in parts with other work between.
      await nextTurn();
    }
    const departures = await this.#needs.gameReads.departures(game, {
      first: 0,
      last: game.version,
    });
    return { ...reading, entries, departures, revealedEvents };
  }

  async #open({ gameId, caller, viewSeat }: ReadRequest): Promise<Reading> {
    return this.#readingOf(await this.#needs.games.get(gameId), caller, viewSeat);
  }

  #readingOf(game: Game, caller: Caller, viewSeat?: Seat): Reading {
    const rules = this.#needs.catalog.rulesToShow(game);
    const perspective = perspectiveOf(rules, game, seatsHeld(game, caller), viewSeat);
    return { rules, game, viewer: viewerOf(game, perspective) };
  }

  async #read({ rules, game, viewer }: Reading, range: Range): Promise<EntryView[]> {
    const entries = await this.#needs.gameReads.history(game.id, range);
    return entries.map((entry) => viewEntry(rules, entry, viewer));
  }
}
