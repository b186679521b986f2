import type { Player } from '../../domain/core/player.js';
import { playerOf } from '../core/player-rows.js';
import type { Reader } from '../core/reader.js';
import { statement, TIME, type Write } from '../core/statement.js';

export type Block = Readonly<{ player: Player; createdAt: number }>;

/** Stores nothing if either account has been deleted meanwhile. */
export const blockWrite = (blockerId: string, blockedId: string, now: number): Write => [
  statement(
    `INSERT INTO "Block" ("blockerId", "blockedId", "createdAt")
     SELECT "blocker"."playerId", "blocked"."playerId", ${TIME}
     FROM "Account" AS "blocker", "Account" AS "blocked"
     WHERE "blocker"."playerId" = ? AND "blocked"."playerId" = ? ON CONFLICT DO NOTHING`,
    now,
    blockerId,
    blockedId,
  ),
];

export const unblockWrite = (blockerId: string, blockedId: string): Write => [
  statement('DELETE FROM "Block" WHERE "blockerId" = ? AND "blockedId" = ?', blockerId, blockedId),
];

export class BlockReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** In the order of the players' ids. */
  async of(blockerId: string): Promise<Block[]> {
    const rows = await this.#reader.block.findMany({
      select: { blocked: true, createdAt: true },
      where: { blockerId },
      orderBy: { blockedId: 'asc' },
    });
    return rows.map((row) => ({
      player: playerOf(row.blocked),
      createdAt: row.createdAt.getTime(),
    }));
  }

  /** Those of these players whom the account blocks. */
  async blockedAmong(blockerId: string, playerIds: readonly string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const rows = await this.#reader.block.findMany({
      select: { blockedId: true },
      where: { blockerId, blockedId: { in: [...playerIds] } },
    });
    return rows.map(({ blockedId }) => blockedId);
  }

  /** One of these players who blocks the account. */
  async blockerAmong(playerIds: readonly string[], blockedId: string): Promise<Player | null> {
    if (playerIds.length === 0) return null;
    const row = await this.#reader.block.findFirst({
      select: { blocker: true },
      where: { blockerId: { in: [...playerIds] }, blockedId },
    });
    return row && playerOf(row.blocker);
  }
}
