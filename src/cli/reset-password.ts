import { StoreOpenError } from '../services/maintenance.js';
import { resetPassword } from '../services/identity/password-reset.js';
import { CommandError } from './command-error.js';
import { loadSettings } from './settings.js';

export async function printNewPassword(name: string): Promise<void> {
  const password = await resetPassword(loadSettings().databaseUrl, name.trim()).catch(
    (error: unknown) => {
      throw error instanceof StoreOpenError ? new CommandError(error.message) : error;
    },
  );
  if (password === null) throw new CommandError(`No account is named ${name}.`);
  console.log(`The account's sessions have ended. Its new password is: ${password}`);
}
