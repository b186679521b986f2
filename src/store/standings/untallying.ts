// Takes games out of their players' records again.
import type { Game } from '../../domain/core/game.js';
import { deleter, statement, type Statement, type Value, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';
import { tallyWrite } from './tallies.js';

const RECORD_TABLES = ['Tally', 'UnrankedTally', 'HeadToHead'] satisfies Model.Prisma.ModelName[];

const DELETERS = new Map<string, (row: Record<string, Value>) => Statement>(
  RECORD_TABLES.map((table) => [table, deleter<Record<string, Value>>(table)]),
);

/** Subtracts what `added` adds, and deletes the row if that was its last game. */
function reversalOf(added: Statement): Write {
  const { shape, values } = added;
  const deleteRow = DELETERS.get(shape?.table ?? '');
  if (shape?.merge === undefined || deleteRow === undefined)
    throw new Error(`This adds to no record: ${added.sql}`);
  const { key, add = [] } = shape.merge;
  const valueOf = (column: string): Value => values[shape.columns.indexOf(column)] ?? null;
  return [
    {
      ...added,
      values: shape.columns.map((column) =>
        add.includes(column) ? 0 - Number(valueOf(column)) : valueOf(column),
      ),
    },
    deleteRow({ ...Object.fromEntries(key.map((column) => [column, valueOf(column)])), played: 0 }),
  ];
}

/** Made from the statements that counted the game, so that the two cannot disagree. */
export const untallyWrite = (game: Game): Write => tallyWrite({ game }).flatMap(reversalOf);

const HAS_NO_GAME = 'NOT EXISTS (SELECT 1 FROM "Seat" WHERE "Seat"."playerId" = ?)';

/** Deletes what pruned games have left in the record of a player who has no other game. */
export const leftoverRecordWrite = (playerId: string): Write => [
  statement(
    `DELETE FROM "HeadToHead" WHERE "opponentId" = ? AND ${HAS_NO_GAME} AND "playerId" IN
     (SELECT "own"."opponentId" FROM "HeadToHead" AS "own" WHERE "own"."playerId" = ?)`,
    playerId,
    playerId,
    playerId,
  ),
  ...RECORD_TABLES.map((table) =>
    statement(`DELETE FROM "${table}" WHERE "playerId" = ? AND ${HAS_NO_GAME}`, playerId, playerId),
  ),
];
