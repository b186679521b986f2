// What an operator's commands do to a database, whichever it is.
import { StoreOpenError } from './core/errors.js';
import type { CopyProgress } from './postgres/copy.js';
import { backUpFile } from './sqlite/backup.js';
import { storePasswordInFile } from './sqlite/password-reset.js';
import { isPostgresUrl } from './url.js';

export type { CopyProgress };

export function backUp(databaseUrl: string, target: string): void {
  if (isPostgresUrl(databaseUrl))
    throw new StoreOpenError('This backs up an SQLite file. For PostgreSQL, use pg_dump.');
  backUpFile(databaseUrl, target);
}

/** Sets an account's password and ends its sessions; false if there is no such account. */
export async function storePassword(
  databaseUrl: string,
  name: string,
  passwordHash: string,
): Promise<boolean> {
  if (!isPostgresUrl(databaseUrl)) return storePasswordInFile(databaseUrl, name, passwordHash);
  const { storePasswordInPostgres } = await import('./postgres/password-reset.js');
  return storePasswordInPostgres(databaseUrl, name, passwordHash);
}

/** Gives the number of rows that were copied and verified. */
export async function copyToPostgres(
  from: string,
  to: string,
  onProgress: (progress: CopyProgress) => void,
): Promise<number> {
  const { copy } = await import('./postgres/copy.js');
  return copy(from, to, onProgress);
}
