import { setTimeout as sleep } from 'node:timers/promises';
import { storePassword } from '../../store/maintenance.js';
import { hashPassword, randomPassword } from './passwords.js';
import { SESSION_CACHE_MS } from './sessions.js';

/** Gives an account a random password and ends its sessions. Null if there is no such account. */
export async function resetPassword(databaseUrl: string, name: string): Promise<string | null> {
  const password = randomPassword();
  if (!(await storePassword(databaseUrl, name, await hashPassword(password)))) return null;
  // So that by the time we say so, a running server has forgotten the sessions too.
  await sleep(SESSION_CACHE_MS);
  return password;
}
