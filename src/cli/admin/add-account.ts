import { nameSchema } from '../../domain/core/player.js';
import { addAccount } from '../../services/club/add-account.js';
import { StoreOpenError } from '../../services/maintenance.js';
import { CommandError } from '../command-error.js';
import { loadSettings } from '../settings.js';
import { say } from './remote.js';

export async function printNewAccount(givenName: string): Promise<void> {
  const { data: name, error: fault } = nameSchema.safeParse(givenName);
  if (name === undefined) throw new CommandError(fault.issues[0]?.message);
  const password = await addAccount(loadSettings().databaseUrl, name).catch((error: unknown) => {
    throw error instanceof StoreOpenError ? new CommandError(error.message) : error;
  });
  if (password === null)
    throw new CommandError(`An account has the name ${name} already, in some letter case.`);
  say(`${name} has an account now. Its password is: ${password}`);
}
