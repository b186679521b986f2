import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Catalog } from '../../domain/core/catalog.js';
import { seatsToAct } from '../../domain/core/entries.js';
import { accountOf, type Game } from '../../domain/core/game.js';
import type { GameView } from '../../domain/core/view.js';
import type { GameFilter, OwnFilter } from '../../store/archive/game-filter.js';
import type { GameSearch, Pace } from '../../store/archive/game-search.js';
import type { GameReads } from '../../store/core/game-reads.js';
import { accountIdOf, gameViewFor, seatsHeld, type Caller } from '../core/caller.js';
import type { Monitor } from '../core/monitor.js';
import { Pacer } from '../core/pacer.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { problem } from '../core/problem.js';
import type { Visitors } from '../core/visitors.js';
import type { UserIds } from '../identity/user-ids.js';
import { filterOf, type GameQuery } from './game-query.js';

/** An account gets its own games, and anybody else the public ones. */
export type ListRequest = Readonly<{
  query: GameQuery;
  caller: Caller;
  address: string;
  hasHungUp: () => boolean;
  /** For an admin: everybody's games, of any visibility. */
  isOfEverybody?: boolean;
  /** Whether the query names a private tournament that whoever asks may read. */
  keepsPrivate?: boolean;
}>;

/** The games that a request keeps, newest first and `size` at a time. Nothing is read until asked for. */
export type Selection = Readonly<{
  ids(size: number): AsyncGenerator<readonly string[], void>;
  games(size: number): AsyncGenerator<readonly Game[], void>;
  /** As the caller sees them, from the seat of the user whom the request names. */
  views(games: readonly Game[]): GameView[];
  /** For further reads on behalf of the request. */
  pace: Pace;
}>;

type Needs = Readonly<{
  catalog: Catalog;
  gameReads: GameReads;
  gameSearch: GameSearch;
  monitor: Monitor;
  userIds: UserIds;
  visitors: Visitors;
}>;

const CURSORS = new Cursors('games', z.uuid());

// Most pages need no more, and their requests are paced as a whole.
const STEPS_WITHOUT_REST = 6;

export class GameList {
  readonly #needs: Needs;
  readonly #pacer: Pacer;

  constructor(needs: Needs) {
    this.#needs = needs;
    this.#pacer = new Pacer(needs.visitors);
  }

  async page(request: ListRequest, page: PageRequest): Promise<Page<GameView>> {
    const found: Game[] = [];
    const selection = await this.select(request, CURSORS.read(page));
    for await (const games of selection.games(page.limit + 1))
      if (found.push(...games) > page.limit) break;
    const { items, nextCursor } = CURSORS.page(found, page, ({ id }) => id);
    return { items: selection.views(items), nextCursor };
  }

  async select(request: ListRequest, afterId: string | null = null): Promise<Selection> {
    const { gameReads, gameSearch } = this.#needs;
    const { query, isOfEverybody, keepsPrivate } = request;
    const own = isOfEverybody ? undefined : await this.#ownFilterOf(request);
    const filter = { ...filterOf(query, own, afterId), isOfEverybody, keepsPrivate };
    const pace = this.#paceOf(request);
    const stillFits = (game: Game): boolean => this.#stillFits(game, filter);
    const candidates = (size: number): AsyncGenerator<string[], void> =>
      gameSearch.batches({ filter, size, pace });

    async function* games(size: number): AsyncGenerator<Game[], void> {
      for await (const batch of candidates(size))
        yield (await pace(() => gameReads.byIds(batch))).filter(stillFits);
    }
    async function* ids(size: number): AsyncGenerator<string[], void> {
      if (!filter.own?.hasTurn) return yield* candidates(size);
      for await (const batch of games(size)) yield batch.map(({ id }) => id);
    }
    const views = (found: readonly Game[]): GameView[] =>
      found.flatMap((game) => this.#viewOf(game, request.caller, filter.own?.userId) ?? []);
    return { ids, games, views, pace };
  }

  #viewOf(game: Game, caller: Caller, userId?: string): GameView | null {
    const viewSeat = seatsHeld(game, caller).find((seat) => game.players[seat]?.id === userId);
    return this.#unlessFaulty(game, () =>
      gameViewFor(this.#needs.catalog, game, { caller, viewSeat }),
    );
  }

  async #ownFilterOf({ caller, query }: ListRequest): Promise<OwnFilter | undefined> {
    const accountId = accountIdOf(caller);
    if (accountId === null) return undefined;
    const { externalId, turn, metadata } = query;
    const { userIds } = this.#needs;
    const userId =
      externalId === undefined ? undefined : await userIds.current(accountId, externalId);
    return { accountId, userId, hasTurn: turn === 'mine', tag: metadata };
  }

  #paceOf({ address, hasHungUp }: ListRequest): Pace {
    let steps = 0;
    return async (step) => {
      steps += 1;
      if (steps <= STEPS_WITHOUT_REST) return step();
      await nextTurn();
      if (hasHungUp()) throw problem('unavailable', 'The connection was closed.');
      return this.#pacer.run(address, step);
    };
  }

  /** A game can move on after the search has found it, and only its rules know who is to act. */
  #stillFits(game: Game, { status, own }: GameFilter): boolean {
    if (status !== undefined && game.position.status !== status) return false;
    if (!own?.hasTurn) return true;
    const toAct = this.#unlessFaulty(game, () =>
      seatsToAct(this.#needs.catalog.rulesToShow(game), game.position),
    );
    return (toAct ?? [])
      .map((seat) => game.players[seat])
      .some((player) =>
        own.userId === undefined ? accountOf(player) === own.accountId : player?.id === own.userId,
      );
  }

  /** Null where the game's rules throw, so that one faulty game does not take its page with it. */
  #unlessFaulty<Result>(game: Game, askRules: () => Result): Result | null {
    try {
      return askRules();
    } catch (error) {
      this.#needs.monitor.emit('fault', error, game.id);
      return null;
    }
  }
}
