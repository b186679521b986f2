import type { Database } from 'better-sqlite3';
import { nameKey } from '../../domain/core/player.js';
import { ACCOUNT_BY_NAME_KEY, type NameWrite } from '../identity/accounts.js';
import { errorOf } from '../core/errors.js';
import { requireMigrated } from '../core/migrations.js';
import { pendingMigrations } from './migrate.js';
import { sqliteCommit } from './commit.js';
import { Sqlite } from './driver.js';
import { makeDurable } from './durability.js';
import { existingPathOf, openFailure } from './file.js';

function writeIn(database: Database, name: string, writeFor: NameWrite): boolean {
  requireMigrated(pendingMigrations(database));
  makeDurable(database);
  const playerId = database
    .prepare<[string], string>(ACCOUNT_BY_NAME_KEY)
    .pluck()
    .get(nameKey(name));
  const [failure] = sqliteCommit(database)([writeFor(playerId)]);
  if (failure) throw errorOf(failure);
  return playerId !== undefined;
}

/** It needs no ownership of the file, since a running server keeps no session in memory for long. */
export function writeForAccountInFile(
  databaseUrl: string,
  name: string,
  writeFor: NameWrite,
): boolean {
  const path = existingPathOf(databaseUrl);
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
    return writeIn(database, name, writeFor);
  } catch (error) {
    throw openFailure(path, error);
  } finally {
    database?.close();
  }
}
