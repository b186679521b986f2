// Finds the games that may be pruned, in steps that are each one short range of an index.
import type { Status } from '../../domain/core/game.js';
import { idsIn, type IdRange } from '../core/id-ranges.js';
import type { Reader } from '../core/reader.js';
import { inserter, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';
import type { RemovableGame } from '../moderation/game-removal.js';

/** A game outside a tournament that ended before some time. */
export type OldGame = RemovableGame &
  Readonly<{ createdAt: number; chatLines: number; hasWaitingRematch: boolean }>;

export type OldGameSteps = AsyncGenerator<OldGame[], void>;

// Few enough that a move hardly waits for the main thread.
const GAMES_A_STEP = 20;

const FACTS = {
  id: true,
  type: true,
  status: true,
  version: true,
  createdAt: true,
  updatedAt: true,
  chatLines: true,
  rematchId: true,
  tournamentId: true,
} as const;

type GameRow = Pick<Model.Game, keyof typeof FACTS>;

const OVER: readonly string[] = ['finished', 'abandoned'] satisfies Status[];

const MARK_ID = 1;

const setMark = inserter<Model.PruneMark>('PruneMark', { key: ['id'], replace: ['before'] });

export const pruneMarkWrite = (before: number): Write => [setMark({ id: MARK_ID, before })];

export class OldGameReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Of the games created before this time, only long ones can be left to prune. */
  async mark(): Promise<number> {
    const row = await this.#reader.pruneMark.findUnique({ where: { id: MARK_ID } });
    return row?.before.getTime() ?? 0;
  }

  async *createdIn(range: IdRange, endedBefore: number): OldGameSteps {
    let afterId: string | undefined;
    do {
      const rows = await this.#reader.game.findMany({
        select: FACTS,
        where: { id: idsIn(range, afterId) },
        orderBy: { id: 'asc' },
        take: GAMES_A_STEP,
      });
      yield await this.#oldOf(rows, endedBefore);
      afterId = rows.at(GAMES_A_STEP - 1)?.id;
    } while (afterId !== undefined);
  }

  /** The long games among those whose ids are below `belowId`. */
  async *long(belowId: string, endedBefore: number): OldGameSteps {
    let after: Model.LongGame | undefined;
    do {
      const rows = await this.#reader.longGame.findMany({
        where: {
          endedAt: { gte: after?.endedAt, lt: new Date(endedBefore) },
          ...(after && { NOT: { endedAt: after.endedAt, gameId: { lte: after.gameId } } }),
        },
        orderBy: [{ endedAt: 'asc' }, { gameId: 'asc' }],
        take: GAMES_A_STEP,
      });
      const ids = rows.map(({ gameId }) => gameId).filter((id) => id < belowId);
      yield await this.among(ids, endedBefore);
      after = rows.at(GAMES_A_STEP - 1);
    } while (after !== undefined);
  }

  async among(ids: string[], endedBefore: number): Promise<OldGame[]> {
    if (ids.length === 0) return [];
    const rows = await this.#reader.game.findMany({ select: FACTS, where: { id: { in: ids } } });
    return this.#oldOf(rows, endedBefore);
  }

  /** `updatedAt` is the time of the last entry, which chat and a rematch do not change. */
  async #oldOf(rows: readonly GameRow[], endedBefore: number): Promise<OldGame[]> {
    const old = rows.filter(
      ({ status, tournamentId, updatedAt }) =>
        OVER.includes(status) && tournamentId === null && updatedAt.getTime() < endedBefore,
    );
    const waiting = await this.#waitingAmong(old.flatMap(({ rematchId }) => rematchId ?? []));
    return old.map(({ id, type, status, version, createdAt, chatLines, rematchId }) => ({
      id,
      type,
      status: status as Status,
      version,
      createdAt: createdAt.getTime(),
      chatLines,
      hasWaitingRematch: rematchId !== null && waiting.includes(rematchId),
    }));
  }

  async #waitingAmong(ids: string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    const rows = await this.#reader.game.findMany({
      select: { id: true, status: true },
      where: { id: { in: ids } },
    });
    return rows.filter(({ status }) => status === 'waiting').map(({ id }) => id);
  }
}
