import { writeForAccount } from '../../store/maintenance.js';
import { adminRoleWrite } from '../../store/moderation/admins.js';
import { logLineWrite } from './log-line.js';

/** The operator's way to make an admin, or to unmake one. False if no account has the name. */
export function setAdmin(databaseUrl: string, name: string, isAdmin: boolean): Promise<boolean> {
  const action = isAdmin ? 'grant-admin' : 'revoke-admin';
  return writeForAccount(databaseUrl, name, (playerId) => [
    ...adminRoleWrite(playerId, isAdmin),
    ...logLineWrite({ adminId: null, action, playerId }, Date.now()),
  ]);
}
