// Reads finished games for counting, in steps of bounded size.
import { VISIBILITIES, type Visibility } from '../../domain/core/game.js';
import type { Outcome } from '../../domain/core/outcome.js';
import type { PlayerKind } from '../../domain/core/player.js';
import type { CountingFacts } from '../../domain/standings/counting.js';
import { idsIn, unindexed, type IdRange } from '../core/id-ranges.js';
import type { Reader } from '../core/reader.js';

type SpanFilter = IdRange & Readonly<{ type?: string; practice?: boolean; visibility?: 'public' }>;

export type SeatedPlayer = Readonly<{ playerId: string; kind: PlayerKind; ownerId: string | null }>;

export type FinishedGame = CountingFacts &
  Readonly<{
    type: string;
    outcome: Outcome;
    /** By seat. */
    players: readonly SeatedPlayer[];
  }>;

export type GameSteps = AsyncGenerator<FinishedGame[], void>;

/** Reads the ids of the next step from one index, with no test that the index cannot answer. */
type NextIds = (afterId: string | undefined) => Promise<string[]>;

const GAMES_A_STEP = 100;

export class FinishedGameReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  ofPlayer(playerId: string, filter: SpanFilter): GameSteps {
    return this.#steps(filter, async (afterId) => {
      const seats = await this.#reader.seat.findMany({
        select: { gameId: true },
        where: { playerId, type: filter.type, gameId: idsIn(filter, afterId) },
        orderBy: { gameId: 'asc' },
        take: GAMES_A_STEP,
      });
      return seats.map(({ gameId }) => gameId);
    });
  }

  /** Among them are all in which a user of the account's sits. */
  ofAccount(accountId: string, filter: SpanFilter): GameSteps {
    return this.#steps(filter, async (afterId) => {
      const rows = await this.#reader.accountGame.findMany({
        select: { gameId: true },
        where: { accountId, gameId: idsIn(filter, afterId) },
        orderBy: { gameId: 'asc' },
        take: GAMES_A_STEP,
      });
      return rows.map(({ gameId }) => gameId);
    });
  }

  async *ofType(filter: SpanFilter & Readonly<{ type: string }>): GameSteps {
    for (const visibility of VISIBILITIES)
      yield* this.#steps(filter, async (afterId) => {
        const games = await this.#reader.game.findMany({
          select: { id: true },
          where: { visibility, type: filter.type, id: idsIn(filter, afterId) },
          orderBy: { id: 'asc' },
          take: GAMES_A_STEP,
        });
        return games.map(({ id }) => id);
      });
  }

  async *#steps(filter: SpanFilter, nextIds: NextIds): GameSteps {
    let afterId: string | undefined;
    for (;;) {
      const ids = await nextIds(afterId);
      yield ids.length === 0 ? [] : await this.#finished(ids, filter);
      if (ids.length < GAMES_A_STEP) return;
      afterId = ids.at(-1);
    }
  }

  async #finished(ids: string[], filter: SpanFilter): Promise<FinishedGame[]> {
    const { type, practice, visibility } = filter;
    const games = await this.#reader.game.findMany({
      select: {
        type: true,
        visibility: true,
        selfResigned: true,
        outcome: true,
        seats: { select: { playerId: true, kind: true, ownerId: true }, orderBy: { seat: 'asc' } },
      },
      where: {
        id: { in: ids },
        AND: unindexed({ status: 'finished', type, practice, visibility }),
      },
    });
    return games.map((game) => ({
      type: game.type,
      visibility: game.visibility as Visibility,
      selfResigned: game.selfResigned ?? false,
      outcome: JSON.parse(game.outcome ?? 'null') as Outcome,
      players: game.seats as SeatedPlayer[],
    }));
  }
}
