import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { StoreOpenError } from '../core/errors.js';
import { causeOf } from './causes.js';
import { isCompanion } from './database-files.js';
import { Sqlite } from './driver.js';
import { existingPathOf } from './file.js';
import { writeSnapshot } from './snapshot.js';

/** Copies a database, in use or not. `target` appears whole or not at all, and is never replaced. */
export function backUpFile(databaseUrl: string, target: string): void {
  const source = existingPathOf(databaseUrl);
  if (existsSync(target)) throw new StoreOpenError(`${target} exists already. Name a new file.`);
  if (isCompanion(target))
    throw new StoreOpenError(`SQLite keeps the name ${target} for itself. Name another file.`);

  let database: Database | undefined;
  try {
    database = new Sqlite(source, { readonly: true });
    writeSnapshot(database, `${target}.${randomUUID()}.partial`, target);
  } catch (error) {
    throw new StoreOpenError(`Cannot back up ${source} to ${target}: ${causeOf(error)}.`, {
      cause: error,
    });
  } finally {
    database?.close();
  }
}
