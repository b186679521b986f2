import { setTimeout as sleep } from 'node:timers/promises';
import { SESSION_CACHE_MS } from '../../services/identity/sessions.js';
import { StoreOpenError } from '../../services/maintenance.js';
import { setAdmin } from '../../services/moderation/admin-role.js';
import { CommandError } from '../command-error.js';
import { loadSettings } from '../settings.js';
import { say } from './remote.js';

export async function changeRole(givenName: string, isAdmin: boolean): Promise<void> {
  const name = givenName.trim();
  const isFound = await setAdmin(loadSettings().databaseUrl, name, isAdmin).catch(
    (error: unknown) => {
      throw error instanceof StoreOpenError ? new CommandError(error.message) : error;
    },
  );
  if (!isFound) throw new CommandError(`No account is named ${name}.`);
  // So that by the time we say so, a running server knows it too.
  await sleep(SESSION_CACHE_MS);
  say(`${name} is ${isAdmin ? 'an' : 'no'} admin now.`);
}
