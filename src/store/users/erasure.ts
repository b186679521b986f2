// The rows that say who a back end's user is, and the statements that take it out of them.
import type { Metadata } from '../../domain/core/game.js';
import { deletedName, nameKey } from '../../domain/core/player.js';
import type { Seat } from '../../domain/core/vocabulary.js';
import type { Reader } from '../core/reader.js';
import { deleter, statement, TIME, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

/** A user who is not yet wholly erased. One from an older release may have no `externalId`. */
export type User = Readonly<{ id: string; ownerId: string; externalId: string | null }>;

/** A seat that a user has, or once had, under this name. */
export type Sitting = Readonly<{ gameId: string; seat: Seat; name: string }>;

type TaggedGame = Readonly<{ id: string; hostId: string; metadata: Metadata }>;

// Few enough that the moves in the same commit hardly wait.
const AT_ONCE = 25;

const SITTING = { gameId: true, seat: true, name: true } as const;

// An erasure has begun with `erasedAt`, and has ended once `externalId` is gone too.
const NOT_WHOLLY_ERASED = [{ erasedAt: null }, { externalId: { not: null } }];

const setMetadata = updater<Pick<Model.Game, 'id' | 'metadata'>>('Game', 'id');
const deleteTag = deleter<Model.GameTag>('GameTag');

/** From this commit on no game shows the user, and none can seat them or store their chat. */
export function beginErasureWrite({ id, ownerId, externalId }: User, now: number): Write {
  const name = deletedName(id);
  return [
    statement(
      `UPDATE "Player" SET "name" = ?, "nameKey" = ?, "ownerId" = ?, "externalId" = ?,
       "erasedAt" = coalesce("erasedAt", ${TIME}) WHERE "id" = ?`,
      name,
      nameKey(name),
      ownerId,
      externalId ?? '',
      now,
      id,
    ),
    statement('DELETE FROM "Rating" WHERE "playerId" = ?', id),
    statement('DELETE FROM "Report" WHERE "playerId" = ?', id),
    statement('UPDATE "Ban" SET "reason" = NULL WHERE "playerId" = ?', id),
  ];
}

export const endErasureWrite = ({ id }: User): Write => [
  statement('UPDATE "Player" SET "externalId" = NULL WHERE "id" = ?', id),
];

export const sittingErasureWrite = ({ id }: User, { gameId }: Sitting): Write =>
  ['Seat', 'Departure'].map((table) =>
    statement(
      `UPDATE "${table}" SET "name" = ? WHERE "gameId" = ? AND "playerId" = ?`,
      deletedName(id),
      gameId,
      id,
    ),
  );

/** Takes the pairs for which `goes` holds out of a game's metadata, and out of its index. */
export function metadataErasureWrite(
  { id, hostId, metadata }: TaggedGame,
  goes: (value: string) => boolean,
): Write {
  const pairs = Object.entries(metadata);
  const kept = pairs.filter(([, value]) => !goes(value));
  if (kept.length === pairs.length) return [];
  return [
    setMetadata({
      id,
      metadata: kept.length === 0 ? null : JSON.stringify(Object.fromEntries(kept)),
    }),
    ...pairs
      .filter(([, value]) => goes(value))
      .map(([key, value]) => deleteTag({ accountId: hostId, key, value, gameId: id })),
  ];
}

export class ErasureReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** Those of these players who were ever seated, in the same order. */
  async players(ids: readonly string[]): Promise<{ id: string; isWhollyErased: boolean }[]> {
    const rows = await this.#reader.player.findMany({ where: { id: { in: [...ids] } } });
    return ids.flatMap((id) => {
      const row = rows.find((found) => found.id === id);
      return row ? { id, isWhollyErased: row.erasedAt !== null && row.externalId === null } : [];
    });
  }

  async someUsersOf(ownerId: string): Promise<User[]> {
    const rows = await this.#reader.player.findMany({
      select: { id: true, externalId: true },
      where: { ownerId, OR: NOT_WHOLLY_ERASED },
      take: AT_ONCE,
    });
    return rows.map((row) => ({ ...row, ownerId }));
  }

  /** A few at a time: the seats that the player has, and then those that they gave up. */
  async *sittingsOf(playerId: string): AsyncGenerator<Sitting[]> {
    const pageAfter = (gameId: string) =>
      ({
        select: SITTING,
        where: { playerId, gameId: { gt: gameId } },
        orderBy: { gameId: 'asc' },
        take: AT_ONCE,
      }) as const;
    const reads = [
      (after: string) => this.#reader.seat.findMany(pageAfter(after)),
      (after: string) => this.#reader.departure.findMany(pageAfter(after)),
    ];
    for (const read of reads) {
      let page = await read('');
      for (let last = page.at(-1); last !== undefined; last = page.at(-1)) {
        yield page;
        page = await read(last.gameId);
      }
    }
  }

  /** Of these games and their rematches, those that have metadata of this account's. */
  async taggedAmong(hostId: string, gameIds: readonly string[]): Promise<TaggedGame[]> {
    const rows = await this.#reader.game.findMany({
      select: { rematchId: true },
      where: { id: { in: [...gameIds] } },
    });
    return this.#tagged(hostId, [...gameIds, ...rows.flatMap(({ rematchId }) => rematchId ?? [])]);
  }

  async someTaggedBy(accountId: string): Promise<TaggedGame[]> {
    const tags = await this.#reader.gameTag.findMany({
      select: { gameId: true },
      where: { accountId },
      take: AT_ONCE,
    });
    return this.#tagged(
      accountId,
      tags.map(({ gameId }) => gameId),
    );
  }

  async #tagged(hostId: string, ids: string[]): Promise<TaggedGame[]> {
    const rows = await this.#reader.game.findMany({
      select: { id: true, metadata: true },
      where: { id: { in: ids }, hostId },
    });
    return rows.flatMap(({ id, metadata }) =>
      metadata === null ? [] : { id, hostId, metadata: JSON.parse(metadata) as Metadata },
    );
  }
}
