import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { nameKey } from '../domain/player.js';
import { passwordWrite } from './accounts.js';
import { errorOf, StoreOpenError } from './errors.js';
import { pendingMigrations } from './migrate.js';
import { sqliteCommit } from './sqlite-commit.js';
import { makeDurable } from './sqlite-durability.js';
import { openFailure, pathOf } from './sqlite-file.js';

function resetIn(database: Sqlite.Database, name: string, passwordHash: string): boolean {
  if (pendingMigrations(database).length > 0)
    throw new StoreOpenError('start the server once, to migrate it');
  makeDurable(database);
  const playerId = database
    .prepare<[string], string>('SELECT "playerId" FROM "Account" WHERE "nameKey" = ?')
    .pluck()
    .get(nameKey(name));
  if (playerId === undefined) return false;
  const [failure] = sqliteCommit(database)([passwordWrite(playerId, passwordHash)]);
  if (failure) throw errorOf(failure);
  return true;
}

/**
 * Sets an account's password and ends its sessions; false if there is no such account. It needs no
 * ownership of the file, since a running server keeps neither in memory for long.
 */
export function storePassword(databaseUrl: string, name: string, passwordHash: string): boolean {
  const path = pathOf(databaseUrl);
  if (!existsSync(path))
    throw new StoreOpenError(`There is no database at ${path}. Check DATABASE_URL.`);
  let database: Sqlite.Database | undefined;
  try {
    database = new Sqlite(path);
    return resetIn(database, name, passwordHash);
  } catch (error) {
    throw openFailure(path, error);
  } finally {
    database?.close();
  }
}
