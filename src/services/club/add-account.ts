import { randomUUID } from 'node:crypto';
import { newAccountWrite } from '../../store/identity/accounts.js';
import { writeUnlessAccount } from '../../store/maintenance.js';
import { openingWrite } from '../../store/wallets/ledger.js';
import { hashPassword, randomPassword } from '../identity/passwords.js';
import { logLineWrite } from '../moderation/log-line.js';

/** The operator's way to make an account, whatever `SIGN_UPS` is. Gives its password, or null if the name is taken. */
export async function addAccount(databaseUrl: string, name: string): Promise<string | null> {
  const password = randomPassword();
  const player = { id: randomUUID(), name, kind: 'account' } as const;
  const account = { player, passwordHash: await hashPassword(password) };
  const at = Date.now();
  const isAdded = await writeUnlessAccount(databaseUrl, name, [
    ...newAccountWrite(account, at),
    ...openingWrite(player.id, at),
    ...logLineWrite({ adminId: null, action: 'add-account', playerId: player.id }, at),
  ]);
  return isAdded ? password : null;
}
