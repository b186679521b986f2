import type { Command } from 'commander';
import type { AdminLogLine } from '../../client/index.js';
import { findPlayerId, isPlayerId } from './find-player.js';
import { asAdmin, listCommand, printList, timeCell, type ListFlags } from './remote.js';

function cellsOf({ at, action, admin, player, playerId, gameId, facts }: AdminLogLine): string[] {
  const subject = player?.name ?? playerId;
  return [
    timeCell(at),
    action.padEnd(17),
    ...(gameId === null ? [] : [`game ${gameId}`]),
    ...Object.entries(facts).map(([name, value]) => `${name} ${value}`),
    ...(subject === null ? [] : [subject]),
    admin === null ? '(by command)' : `by ${admin.name}`,
  ];
}

export function addLogCommand(admin: Command): void {
  listCommand(admin, 'log', 'list what admins have done, newest first')
    .option('--player <player>', 'what was done to one player, by name or id')
    .action((flags: ListFlags & { player?: string }) =>
      asAdmin(flags, async (client) => {
        const { player } = flags;
        // The log outlasts a guest whose games were all removed.
        const playerId = player && isPlayerId(player) ? player : await findPlayerId(client, player);
        await printList(client.admin.log({ playerId }), flags, cellsOf);
      }),
    );
}
