import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Catalog } from '../../domain/core/catalog.js';
import { diceStateOf } from '../../domain/games/dice/rolls.js';
import type { Round } from '../../domain/games/dice/schemas.js';
import { isOver, type Departure, type Game } from '../../domain/core/game.js';
import type { Rules, Seat, Tagged, Viewer } from '../../domain/core/rules.js';
import {
  isoTime,
  viewEntry,
  viewerOf,
  withLines,
  type EntryView,
  type GameView,
  type WordedEntry,
} from '../../domain/core/view.js';
import type { Range } from '../../store/core/game-reads.js';
import type { Store } from '../../store/store.js';
import { gameViewFor, seatsHeld, perspectiveOf, type Caller } from '../core/caller.js';
import type { Context } from '../context.js';
import type { Games } from '../core/games.js';
import { Cursors, numberKey, pageRange, type Page, type PageRequest } from '../core/paging.js';
import { requireDiceGame } from '../play/play.js';

export type ReadRequest = Readonly<{ gameId: string; caller: Caller; viewSeat?: Seat }>;

type RoundView = Round & Readonly<{ at: string }>;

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
const ROUND_CURSORS = new Cursors('rounds', numberKey);

const ENTRIES_AT_ONCE = 250;

/** Looking at one game, now or back in time. */
export class History {
  readonly #catalog: Catalog;
  readonly #games: Games;
  readonly #store: Store;

  constructor({ catalog, games, store }: Context) {
    this.#catalog = catalog;
    this.#games = games;
    this.#store = store;
  }

  async game({ gameId, caller, viewSeat }: ReadRequest, version?: number): Promise<GameView> {
    const latest = await this.#games.get(gameId);
    const game = version === undefined ? latest : await this.#games.at(latest, version);
    return gameViewFor(this.#catalog, game, seatsHeld(latest, caller), viewSeat);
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

  async rounds(gameId: string, page: PageRequest): Promise<Page<RoundView>> {
    const game = await this.#games.get(gameId);
    requireDiceGame(game);
    const range = pageRange(
      { first: 1, last: diceStateOf(game).round },
      ROUND_CURSORS.read(page),
      page,
    );
    const rounds = await this.#store.games.rounds(game, range);
    const views = rounds.map(({ round, dice, scores, at }) => ({
      round,
      dice,
      scores,
      at: isoTime(at),
    }));
    return ROUND_CURSORS.page(views, page, ({ round }) => round);
  }

  async record(request: ReadRequest): Promise<GameRecord> {
    const reading = await this.#open(request);
    const { rules, game, viewer } = reading;
    const entries: EntryView[] = [];
    const isRevealed = isOver(game) && rules.fileFormat?.showsSecretsOnceOver;
    const revealedEvents: Tagged[] | undefined = isRevealed ? [] : undefined;
    for (let first = 0; first <= game.version; first += ENTRIES_AT_ONCE) {
      const last = Math.min(first + ENTRIES_AT_ONCE - 1, game.version);
      const stored = await this.#store.games.history(game.id, { first, last });
      entries.push(...stored.map((entry) => viewEntry(rules, entry, viewer)));
      revealedEvents?.push(...stored.flatMap(({ events }) => events));
      // SQLite reads hold the thread, so a long game is read in parts with other work between.
      await nextTurn();
    }
    const departures = await this.#store.games.departures(game, { first: 0, last: game.version });
    return { ...reading, entries, departures, revealedEvents };
  }

  async #open({ gameId, caller, viewSeat }: ReadRequest): Promise<Reading> {
    const game = await this.#games.get(gameId);
    const rules = this.#catalog.rulesToShow(game);
    const perspective = perspectiveOf(rules, game, seatsHeld(game, caller), viewSeat);
    return { rules, game, viewer: viewerOf(game, perspective) };
  }

  async #read({ rules, game, viewer }: Reading, range: Range): Promise<EntryView[]> {
    const entries = await this.#store.games.history(game.id, range);
    return entries.map((entry) => viewEntry(rules, entry, viewer));
  }
}
