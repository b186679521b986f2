import { statement, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

/** A guest stays while any of these has a row of theirs. */
const KEPT_BY: readonly Model.Prisma.ModelName[] = [
  'Seat',
  'Departure',
  'Tally',
  'UnrankedTally',
  'HeadToHead',
  'Ban',
  'Renaming',
];

const DELETE_IF_IDLE = [
  `DELETE FROM "Player" WHERE "id" = ? AND "kind" = 'guest' AND "ownerId" IS NULL`,
  ...KEPT_BY.map(
    (table) => `NOT EXISTS (SELECT 1 FROM "${table}" WHERE "playerId" = "Player"."id")`,
  ),
].join(' AND ');

const DELETE_REPORTS_IF_GONE = `DELETE FROM "Report" WHERE "playerId" = ?
  AND NOT EXISTS (SELECT 1 FROM "Player" WHERE "Player"."id" = "Report"."playerId")`;

/** Deletes those of these players who are guests with nothing left. A back end's users stay. */
export const idleGuestsWrite = (playerIds: Iterable<string>): Write =>
  [...new Set(playerIds)].flatMap((playerId) => [
    statement(DELETE_IF_IDLE, playerId),
    statement(DELETE_REPORTS_IF_GONE, playerId),
  ]);
