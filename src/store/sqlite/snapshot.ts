import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Database } from 'better-sqlite3';
import { createPrivately } from './database-files.js';

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Copies a database by way of the file `draft`, so that `target` appears whole or not at all. */
export function writeSnapshot(database: Database, draft: string, target: string): void {
  try {
    createPrivately(draft);
    // One read transaction, so the copy is of one moment however busy the server is.
    database.prepare('VACUUM INTO ?').run(draft);
    sync(draft, 'r+');
    renameSync(draft, target);
    // Windows cannot open a folder, and needs no sync of one.
    if (process.platform !== 'win32') sync(dirname(target), 'r');
  } catch (error) {
    removeDraft(draft);
    throw error;
  }
}

export function removeDraft(draft: string): void {
  for (const path of [draft, `${draft}-journal`]) if (existsSync(path)) rmSync(path);
}
