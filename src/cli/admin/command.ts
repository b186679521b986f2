import type { Command } from 'commander';
import { addGameCommands } from './games.js';
import { addInvitationCommands } from './invitations.js';
import { addLogCommand } from './log.js';
import { addPlayerCommands } from './players.js';
import { addReportCommands } from './reports.js';

// Loaded on demand, since the store takes a while to import.
async function changeRole(name: string, isAdmin: boolean): Promise<void> {
  await (await import('./role.js')).changeRole(name, isAdmin);
}

export function addAdminCommands(admin: Command): void {
  admin
    .command('add <name>')
    .description('create an account in the database, whatever SIGN_UPS is, and print its password')
    .action(async (name: string) => (await import('./add-account.js')).printNewAccount(name));
  admin
    .command('grant <name>')
    .description('make an account an admin, in the database, also while a server is using it')
    .action((name: string) => changeRole(name, true));
  admin
    .command('revoke <name>')
    .description('undo a grant')
    .action((name: string) => changeRole(name, false));

  addInvitationCommands(admin);
  addPlayerCommands(admin);
  addGameCommands(admin);
  addReportCommands(admin);
  addLogCommand(admin);
}
