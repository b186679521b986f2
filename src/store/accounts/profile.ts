import { nameKey } from '../../domain/core/player.js';
import { statement, type Write } from '../core/statement.js';
import { endAccessWrite } from '../identity/accounts.js';

export const avatarWrite = (playerId: string, avatar: object | null): Write => [
  statement(
    'UPDATE "Player" SET "avatar" = ? WHERE "id" = ?',
    avatar && JSON.stringify(avatar),
    playerId,
  ),
];

/** The player stays, under `newName`, so that past games stay whole. */
export const deleteAccountWrite = (playerId: string, newName: string): Write => [
  ...endAccessWrite(playerId),
  statement('DELETE FROM "Event" WHERE "accountId" = ?', playerId),
  statement('DELETE FROM "Account" WHERE "playerId" = ?', playerId),
  statement('DELETE FROM "Rating" WHERE "playerId" = ?', playerId),
  statement(
    'UPDATE "Player" SET "name" = ?, "nameKey" = ?, "avatar" = NULL WHERE "id" = ?',
    newName,
    nameKey(newName),
    playerId,
  ),
];
