// What an operator's commands do to a database, whichever it is.
import type { CommandDatabase } from './core/database.js';
import { StoreOpenError } from './core/errors.js';
import type { Write } from './core/statement.js';
import { passwordWrite, type AccountWrite, type NameWrite } from './identity/accounts.js';
import type { CopyProgress } from './postgres/copy.js';
import { writeForAccountInFile } from './sqlite/account-command.js';
import { backUpFile } from './sqlite/backup.js';
import { isPostgresUrl } from './url.js';

export type { CopyProgress };

export function backUp(databaseUrl: string, target: string): void {
  if (isPostgresUrl(databaseUrl))
    throw new StoreOpenError('This backs up an SQLite file. For PostgreSQL, use pg_dump.');
  backUpFile(databaseUrl, target);
}

/** Works beside a running server. Tells whether an account has the name. */
async function writeByName(
  databaseUrl: string,
  name: string,
  writeFor: NameWrite,
): Promise<boolean> {
  if (!isPostgresUrl(databaseUrl)) return writeForAccountInFile(databaseUrl, name, writeFor);
  const { writeForAccountInPostgres } = await import('./postgres/account-command.js');
  return writeForAccountInPostgres(databaseUrl, name, writeFor);
}

/** False, with nothing stored, if no account has the name. */
export const writeForAccount = (
  databaseUrl: string,
  name: string,
  writeFor: AccountWrite,
): Promise<boolean> =>
  writeByName(databaseUrl, name, (playerId) => (playerId === undefined ? [] : writeFor(playerId)));

/** False, with nothing stored, if an account has the name. */
export const writeUnlessAccount = async (
  databaseUrl: string,
  name: string,
  write: Write,
): Promise<boolean> =>
  !(await writeByName(databaseUrl, name, (playerId) => (playerId === undefined ? write : [])));

/** Sets an account's password and ends its sessions. */
export const storePassword = (
  databaseUrl: string,
  name: string,
  passwordHash: string,
): Promise<boolean> =>
  writeForAccount(databaseUrl, name, (playerId) => passwordWrite(playerId, passwordHash));

/** Gives the number of rows that were copied and verified. */
export async function copyToPostgres(
  from: string,
  to: string,
  onProgress: (progress: CopyProgress) => void,
): Promise<number> {
  const { copy } = await import('./postgres/copy.js');
  return copy(from, to, onProgress);
}

/** For a command that reads and writes for a while. It works beside a running server. */
export async function openForCommand(databaseUrl: string): Promise<CommandDatabase> {
  return isPostgresUrl(databaseUrl)
    ? (await import('./postgres/command-database.js')).openPostgresForCommand(databaseUrl)
    : (await import('./sqlite/command-database.js')).openFileForCommand(databaseUrl);
}
