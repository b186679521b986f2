// Deletes games with all their rows. The deletions are free SQL, which keeps its order on
// PostgreSQL too, so that children go before their game.
import type { Status } from '../../domain/core/game.js';
import { MissingRowError, WriteConflictError } from '../core/errors.js';
import { addCount } from '../core/game-writes.js';
import { receiptIdsOf } from '../core/receipts.js';
import { inserter, statement, updater, type Write } from '../core/statement.js';
import type * as Model from '../generated/client.js';

/** A game as it was read. */
export type RemovableGame = Readonly<{ id: string; type: string; status: Status; version: number }>;

/** The tables whose rows go with their game. */
export const GAME_TABLES: readonly Model.Prisma.ModelName[] = [
  'Entry',
  'Roll',
  'Seat',
  'Departure',
  'ChatLine',
  'Report',
  'AccountGame',
  'GameTag',
  'TournamentGame',
  'Turn',
  'Offer',
  'Invitation',
  'Deadline',
  'AwaitedSeat',
  'BotTurn',
  'BotGame',
  'Review',
  'LongGame',
];

// Always this many, with repeats to fill up, so that each table needs one prepared statement.
const IDS_A_STATEMENT = 25;
const IDS = Array.from({ length: IDS_A_STATEMENT }, () => '?').join(', ');

const DELETIONS = [
  ...GAME_TABLES.map((table) => `DELETE FROM "${table}" WHERE "gameId" IN (${IDS})`),
  `DELETE FROM "Game" WHERE "id" IN (${IDS})`,
];

const lockGame = updater<Pick<Model.Game, 'id' | 'version'>>('Game', 'id');
const insertEntry =
  inserter<Pick<Model.Entry, 'gameId' | 'number' | 'kind' | 'events' | 'state' | 'status' | 'at'>>(
    'Entry',
  );

/**
 * Takes the game's next entry as a move would, so that the write fails if the game has moved on or
 * is gone. The game's row is locked first, as by a move, or the two could each wait for the other.
 */
const claimWrite = ({ id, status, version }: RemovableGame): Write => [
  lockGame({ id, version }),
  insertEntry({ gameId: id, number: version + 1, kind: '', events: '', state: '', status, at: 0 }),
];

function rowsWrite(ids: readonly string[]): Write {
  if (ids.length === 0) return [];
  const some = Array.from({ length: IDS_A_STATEMENT }, (_, index) => ids[index] ?? ids[0] ?? '');
  return [
    ...DELETIONS.map((sql) => statement(sql, ...some)),
    ...rowsWrite(ids.slice(IDS_A_STATEMENT)),
  ];
}

function receiptsWrite({ id }: RemovableGame): Write {
  const { gt, lt } = receiptIdsOf(id);
  return [statement('DELETE FROM "Receipt" WHERE "id" > ? AND "id" < ?', gt, lt)];
}

/** Stored only if every game is still as it was read, so what commits with it happens once. */
export const gameRemovalWrite = (games: readonly RemovableGame[]): Write => [
  ...games.flatMap(claimWrite),
  ...games.map(({ type, status }) => addCount({ type, status, count: -1 })),
  ...games.flatMap(receiptsWrite),
  ...rowsWrite(games.map(({ id }) => id)),
];

/** Whether a removal failed because one of its games had changed or gone. Read them again. */
export const isOvertaken = (error: unknown): boolean =>
  error instanceof WriteConflictError || error instanceof MissingRowError;
