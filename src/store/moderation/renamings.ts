import { nameKey } from '../../domain/core/player.js';
import type { Reader } from '../core/reader.js';
import { inserter, statement, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

export type UnfinishedRenaming = Readonly<{ playerId: string; formerName: string; at: number }>;

const putRenaming = inserter<Model.Renaming>('Renaming', {
  key: ['playerId'],
  replace: ['formerName', 'at'],
});
const setFormerName = updater<Pick<Model.Renaming, 'playerId' | 'formerName'>>(
  'Renaming',
  'playerId',
);

/** It fails if another account has the name, and gives none to somebody who was deleted meanwhile. */
export const renamingWrite = (renaming: UnfinishedRenaming, name: string): Write => [
  putRenaming(renaming),
  statement(
    'UPDATE "Account" SET "nameKey" = ? WHERE "playerId" = ?',
    nameKey(name),
    renaming.playerId,
  ),
  statement(
    `UPDATE "Player" SET "name" = ?, "nameKey" = ? WHERE "id" = ? AND "erasedAt" IS NULL
     AND ("kind" <> 'account' OR EXISTS (SELECT 1 FROM "Account" WHERE "playerId" = "Player"."id"))`,
    name,
    nameKey(name),
    renaming.playerId,
  ),
];

/** Gives a guest's seats in one game the name that the guest has now. An account's have none. */
export const seatRenamingWrite = (playerId: string, gameId: string): Write =>
  ['Seat', 'Departure'].map((table) =>
    statement(
      `UPDATE "${table}" SET "name" = (SELECT "name" FROM "Player" WHERE "id" = ?)
       WHERE "gameId" = ? AND "playerId" = ?`,
      playerId,
      gameId,
      playerId,
    ),
  );

export const renamingFinishedWrite = (playerId: string): Write => [
  setFormerName({ playerId, formerName: null }),
];

export class RenamingReads {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  /** By id: the names that admins have given to guests who are no back end's. */
  async guestNames(playerId?: string): Promise<Map<string, string>> {
    const rows = await this.#reader.renaming.findMany({
      select: { player: { select: { id: true, name: true, kind: true, ownerId: true } } },
      where: { playerId },
    });
    const guests = rows.filter(({ player }) => player.kind === 'guest' && player.ownerId === null);
    return new Map(guests.map(({ player }) => [player.id, player.name]));
  }

  async unfinished(playerId?: string): Promise<UnfinishedRenaming[]> {
    const rows = await this.#reader.renaming.findMany({
      where: { playerId, formerName: { not: null } },
    });
    return rows.map((row) => ({ ...row, formerName: row.formerName ?? '', at: row.at.getTime() }));
  }
}
