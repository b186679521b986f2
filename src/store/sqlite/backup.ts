import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { StoreOpenError } from '../core/errors.js';
import { isCompanion } from './database-files.js';
import { Sqlite } from './driver.js';
import { causeOf, createPrivately, existingPathOf } from './file.js';

function copyInto(source: string, draft: string): void {
  const database = new Sqlite(source, { readonly: true });
  try {
    // One read transaction, so the copy is of one moment however busy the server is.
    database.prepare('VACUUM INTO ?').run(draft);
  } finally {
    database.close();
  }
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Copies a database, in use or not. `target` appears whole or not at all, and is never replaced. */
export function backUpFile(databaseUrl: string, target: string): void {
  const source = existingPathOf(databaseUrl);
  if (existsSync(target)) throw new StoreOpenError(`${target} exists already. Name a new file.`);
  if (isCompanion(target))
    throw new StoreOpenError(`SQLite keeps the name ${target} for itself. Name another file.`);

  const draft = `${target}.${randomUUID()}.partial`;
  try {
    createPrivately(draft);
    copyInto(source, draft);
    sync(draft, 'r+');
    renameSync(draft, target);
    // Windows cannot open a folder, and needs no sync of one.
    if (process.platform !== 'win32') sync(dirname(target), 'r');
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new StoreOpenError(`Cannot back up ${source} to ${target}: ${causeOf(error)}.`, {
      cause: error,
    });
  }
}
