// A release refuses a file that a later one has migrated, so going back needs a copy from before.
import { existsSync, statSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { StoreOpenError } from '../core/errors.js';
import { causeOf } from './causes.js';
import { removeDraft, writeSnapshot } from './snapshot.js';

function lastChangeOf(database: Database): Date {
  // Emptying the log drops what a killed migration left there. A reader can keep it from emptying.
  database.pragma('wal_checkpoint(TRUNCATE)');
  const log = statSync(`${database.name}-wal`, { throwIfNoEntry: false });
  return (log?.size ? log : statSync(database.name)).mtime;
}

/**
 * Gives the copy's path. It is named for the file's last change, so a start that keeps failing
 * makes one copy, and an upgrade that is tried again after more play makes another.
 */
export function keepUpgradeCopy(database: Database): string {
  const stem = `${database.name}.before-upgrade`;
  const target = `${stem}.${lastChangeOf(database).toISOString().replaceAll(':', '-')}.db`;
  if (existsSync(target)) return target;

  const draft = `${stem}.partial`;
  try {
    // The caller owns the file, so any draft is that of a start which was killed.
    removeDraft(draft);
    writeSnapshot(database, draft, target);
    return target;
  } catch (cause) {
    const megabytes = Math.ceil(statSync(database.name).size / 1e6);
    throw new StoreOpenError(
      `it is not upgraded without a copy to go back to, which needs ${megabytes} MB of room beside it (${causeOf(cause)})`,
      { cause },
    );
  }
}
