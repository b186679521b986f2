import { nameKey } from '../../domain/core/player.js';
import { statement, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';
import { endAccessWrite } from '../identity/accounts.js';

const setProgram = updater<Pick<Model.Player, 'id' | 'program'>>('Player', 'id');

export const programWrite = (id: string, program: boolean): Write => [setProgram({ id, program })];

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
  statement('DELETE FROM "Block" WHERE "blockerId" = ? OR "blockedId" = ?', playerId, playerId),
  statement('DELETE FROM "Report" WHERE "reporterId" = ? OR "playerId" = ?', playerId, playerId),
  statement(
    'UPDATE "Player" SET "name" = ?, "nameKey" = ?, "avatar" = NULL, "isAdmin" = NULL WHERE "id" = ?',
    newName,
    nameKey(newName),
    playerId,
  ),
];
