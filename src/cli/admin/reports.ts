import type { Command } from 'commander';
import type { Report } from '../../client/index.js';
import {
  asAdmin,
  confirm,
  finalCommand,
  listCommand,
  positiveNumber,
  printList,
  say,
  type FinalFlags,
  type ListFlags,
} from './remote.js';

function cellsOf({ id, playerId, name, line, reasons }: Report): string[] {
  const why = Object.entries(reasons).flatMap(([reason, count]) =>
    count > 0 ? `${count} ${reason}` : [],
  );
  const who = name ?? '(unknown)';
  const what =
    line === null
      ? [`name ${playerId}`, who]
      : [`line ${line.gameId} ${line.number}`, `${who}: ${line.text ?? '(gone)'}`];
  return [id, why.join(', '), ...what];
}

export function addReportCommands(admin: Command): void {
  listCommand(admin, 'reports', 'list the open reports, oldest first').action((flags: ListFlags) =>
    asAdmin(flags, (client) => printList(client.admin.reports.list(), flags, cellsOf)),
  );

  finalCommand(admin, 'close-report <id>', 'close a report').action(
    (id: string, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        await confirm(flags, 'Close this report for good?');
        await client.admin.reports.close(id);
        say('The report is closed.');
      }),
  );

  listCommand(admin, 'chat <game>', "print a game's chat, with the numbers of its lines").action(
    (id: string, flags: ListFlags) =>
      asAdmin(flags, async (client) => {
        const { players } = await client.game(id);
        await printList(client.chat(id), flags, ({ number, seat, playerId, text }) => {
          const speaker = players[seat];
          const isSeated = speaker !== undefined && 'id' in speaker && speaker.id === playerId;
          const name = isSeated ? speaker.name : `Seat ${seat}`;
          return [String(number).padStart(3), `${name}: ${text}`];
        });
      }),
  );

  finalCommand(admin, 'remove-line <game>', 'remove a chat line, and close its reports')
    .argument('<number>', "the line's number", positiveNumber)
    .action((id: string, number: number, flags: FinalFlags) =>
      asAdmin(flags, async (client) => {
        await confirm(flags, `Remove line ${number} of this game's chat for good?`);
        await client.admin.chat.remove(id, number);
        say('The line is removed.');
      }),
    );
}
