// Finds the ids of listed games, newest first, always by walking one index in order.
import type { Status } from '../../domain/core/game.js';
import type { Result } from '../../domain/core/outcome.js';
import type { Prisma } from '../generated/client.js';
import type { Reader } from '../core/reader.js';

export type GameFilter = Readonly<{
  type?: string;
  status?: Status;
  result?: Result;
  practice?: boolean;
  /** Games in which any of these players sits. */
  playerIds?: readonly string[];
  /** The range of ids: from `minId`, and before `belowId`. */
  minId?: string;
  belowId?: string;
}>;

type Condition = readonly [column: string, value: string | boolean];

/** Given values, those that fewest games usually have first. */
function conditionsOf({ type, status, result, practice }: GameFilter): Condition[] {
  const candidates: (readonly [string, string | boolean | undefined])[] = [
    ['status', status === 'finished' ? undefined : status],
    ['practice', practice === true ? true : undefined],
    ['type', type],
    ['result', result],
    ['status', status === 'finished' ? status : undefined],
    ['practice', practice === false ? false : undefined],
  ];
  return candidates.filter((candidate): candidate is Condition => candidate[1] !== undefined);
}

/** "Not unequal" is a test that no index serves, which keeps the planner on the one we chose. */
const withoutIndex = ([column, value]: Condition): Prisma.GameWhereInput => ({
  NOT: { [column]: { not: value } },
});

export class GameSearch {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async ids(filter: GameFilter, limit: number): Promise<string[]> {
    if (filter.playerIds === undefined) return this.#ofAnyone(filter, limit);
    const found = await Promise.all(
      filter.playerIds.map((id) => this.#ofPlayer(id, filter, limit)),
    );
    return [...new Set(found.flat())].sort().reverse().slice(0, limit);
  }

  async #ofAnyone(filter: GameFilter, limit: number): Promise<string[]> {
    const [leading, ...others] = conditionsOf(filter);
    const rows = await this.#reader.game.findMany({
      select: { id: true },
      where: {
        visibility: 'public',
        ...(leading && { [leading[0]]: leading[1] }),
        id: { gte: filter.minId, lt: filter.belowId },
        AND: others.map(withoutIndex),
      },
      orderBy: { id: 'desc' },
      take: limit,
    });
    return rows.map(({ id }) => id);
  }

  async #ofPlayer(playerId: string, filter: GameFilter, limit: number): Promise<string[]> {
    const conditions: Condition[] = [['visibility', 'public'], ...conditionsOf(filter)];
    const rows = await this.#reader.seat.findMany({
      select: { gameId: true },
      where: {
        playerId,
        type: filter.type,
        gameId: { gte: filter.minId, lt: filter.belowId },
        game: { AND: conditions.map(withoutIndex) },
      },
      orderBy: { gameId: 'desc' },
      take: limit,
    });
    return rows.map(({ gameId }) => gameId);
  }
}
