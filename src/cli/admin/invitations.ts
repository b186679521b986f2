import type { Command } from 'commander';
import type { Invitation } from '../../client/index.js';
import {
  asAdmin,
  listCommand,
  positiveNumber,
  printList,
  remoteCommand,
  say,
  timeCell,
  type ListFlags,
  type RemoteFlags,
} from './remote.js';

type InviteFlags = RemoteFlags & Readonly<{ uses?: number; days?: number }>;

const cellsOf = ({ id, uses, usesLeft, expiresAt }: Invitation): string[] => [
  id,
  `${usesLeft} of ${uses} left`,
  expiresAt === null ? 'no end' : `until ${timeCell(expiresAt)}`,
];

export function addInvitationCommands(admin: Command): void {
  remoteCommand(admin, 'invite', 'print a new code to sign up with')
    .option('--uses <count>', 'how many accounts it can create (default: 1)', positiveNumber)
    .option('--days <count>', 'how long it lasts (default: until it is used)', positiveNumber)
    .action(({ uses, days, ...flags }: InviteFlags) =>
      asAdmin(flags, async (client) => {
        const { signUps } = await client.access();
        const { code } = await client.admin.invitations.create({ uses, days });
        say(code);
        console.error(
          signUps === 'invite'
            ? `Its link is the server's address and /account?invitation=${code}`
            : `It is of use only once SIGN_UPS is invite, and now that is ${signUps}.`,
        );
      }),
    );

  listCommand(admin, 'invitations', 'list the invitations that can still be used').action(
    (flags: ListFlags) =>
      asAdmin(flags, (client) => printList(client.admin.invitations.list(), flags, cellsOf)),
  );

  remoteCommand(admin, 'uninvite <id>', 'withdraw an invitation').action(
    (id: string, flags: RemoteFlags) =>
      asAdmin(flags, async (client) => {
        await client.admin.invitations.delete(id);
        say('The invitation is withdrawn.');
      }),
  );
}
