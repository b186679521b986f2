import type { Command } from 'commander';
import type { AdminPlayer } from '../../client/index.js';
import { findPlayer, isPlayerId, kindOf, titleOf } from './find-player.js';
import {
  asAdmin,
  confirm,
  finalCommand,
  listCommand,
  printList,
  remoteCommand,
  say,
  type FinalFlags,
  type ListFlags,
  type RemoteFlags,
} from './remote.js';

function cellsOf(player: AdminPlayer): string[] {
  const { id, name, banReason } = player;
  const mark = (['banned', 'deleted', 'admin'] as const).find((key) => player[key]) ?? '-';
  const cells = [id, kindOf(player).padEnd(7), mark.padEnd(7), name];
  return banReason === null ? cells : [...cells, `(${banReason})`];
}

export function addPlayerCommands(admin: Command): void {
  listCommand(admin, 'players [name]', 'find players by how their name begins, or by id')
    .option('--banned', 'only those who are banned')
    .action((name: string | undefined, flags: ListFlags & { banned?: true }) =>
      asAdmin(flags, async (client) => {
        if (name !== undefined && isPlayerId(name))
          return say(cellsOf(await findPlayer(client, name)).join('  '));
        await printList(client.admin.players.list({ name, banned: flags.banned }), flags, cellsOf);
      }),
    );

  finalCommand(admin, 'ban <player>', "end a player's sessions, keys and seats, and keep them out")
    .option('--reason <text>', 'what the account is told when it tries to sign in')
    .action((who: string, flags: FinalFlags & { reason?: string }) =>
      asAdmin(flags, async (client) => {
        const player = await findPlayer(client, who);
        if (!player.banned)
          await confirm(flags, `Ban ${titleOf(player)}? Their running games end for good.`);
        await client.admin.players.update(player.id, { banned: true, reason: flags.reason });
        say(`${player.name} ${player.banned ? 'was banned already' : 'is banned'}.`);
      }),
    );

  remoteCommand(admin, 'unban <player>', 'lift a ban').action((who: string, flags: RemoteFlags) =>
    asAdmin(flags, async (client) => {
      const player = await findPlayer(client, who);
      await client.admin.players.update(player.id, { banned: false });
      say(`${player.name} ${player.banned ? 'is no longer banned' : 'was not banned'}.`);
    }),
  );

  remoteCommand(admin, 'rename <player> <name>', 'change a name, in past games too').action(
    (who: string, name: string, flags: RemoteFlags) =>
      asAdmin(flags, async (client) => {
        const player = await findPlayer(client, who);
        const renamed = await client.admin.players.update(player.id, { name });
        const advice = player.kind === 'account' ? ', and signs in with that name' : '';
        say(`${player.name} is now ${renamed.name}${advice}.`);
      }),
  );

  finalCommand(admin, 'reset-password <player>', 'give an account a new random password').action(
    (who: string, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        const player = await findPlayer(client, who);
        await confirm(
          flags,
          `End the password, sessions, keys and webhooks of ${titleOf(player)}?`,
        );
        const password = await client.admin.players.resetPassword(player.id);
        say(`The account's sessions have ended. Its new password is: ${password}`);
      }),
  );
}
