// The stretches of indexes that hold games in the order of their ids.
import type { Visibility } from '../../domain/core/game.js';
import type { Reader } from '../core/reader.js';
import type { IdRange } from '../core/id-ranges.js';
import type { Prisma } from '../generated/client.js';
import type { Condition, OwnFilter } from './game-filter.js';

type Read = IdRange & Readonly<{ skip?: number; take: number; game?: Prisma.GameWhereInput }>;

/** Gives ids, newest first. Without conditions on the `game`, it reads nothing but the index. */
export type GameIndex = (read: Read) => Promise<string[]>;

type Query<Key> = {
  select: { gameId: true };
  where: Key & { gameId: { gte?: string; lt?: string }; game?: Prisma.GameWhereInput };
  orderBy: { gameId: 'desc' };
  skip?: number;
  take: number;
};

/** Of a table that refers to games, and has an index on the columns of `key` and then `gameId`. */
const referringIndex =
  <Key>(key: Key, find: (query: Query<Key>) => Promise<{ gameId: string }[]>): GameIndex =>
  async ({ minId, belowId, game, skip, take }) => {
    const rows = await find({
      select: { gameId: true },
      where: { ...key, gameId: { gte: minId, lt: belowId }, game },
      orderBy: { gameId: 'desc' },
      skip,
      take,
    });
    return rows.map(({ gameId }) => gameId);
  };

export const playerIndex = (reader: Reader, playerId: string, type?: string): GameIndex =>
  referringIndex({ playerId, type }, (query) => reader.seat.findMany(query));

export const accountIndex = (reader: Reader, { accountId, tag }: OwnFilter): GameIndex =>
  tag === undefined
    ? referringIndex({ accountId }, (query) => reader.accountGame.findMany(query))
    : referringIndex({ accountId, ...tag }, (query) => reader.gameTag.findMany(query));

export const tournamentIndex = (reader: Reader, tournamentId: string): GameIndex =>
  referringIndex({ tournamentId }, (query) => reader.tournamentGame.findMany(query));

export const turnIndex = (reader: Reader, { accountId }: OwnFilter): GameIndex =>
  referringIndex({ accountId }, (query) => reader.turn.findMany(query));

export const columnIndex =
  (reader: Reader, visibility: Visibility, leading?: Condition): GameIndex =>
  async ({ minId, belowId, game, skip, take }) => {
    const rows = await reader.game.findMany({
      select: { id: true },
      where: {
        visibility,
        ...(leading && { [leading[0]]: leading[1] }),
        id: { gte: minId, lt: belowId },
        ...game,
      },
      orderBy: { id: 'desc' },
      skip,
      take,
    });
    return rows.map(({ id }) => id);
  };
