import type { ParlourClient } from '../client/index.js';
import { CommandError } from './command-error.js';
import { withClient } from './connect.js';
import { playDice } from './play-dice.js';
import { invite, joinGame, openTable, sitDown } from './sit-down.js';
import { tableFor, type TableFlags } from './table-options.js';
import { Terminal } from './terminal.js';

export type PlayOptions = TableFlags &
  Readonly<{ url?: string; host?: boolean; join?: string; name?: readonly string[] }>;

export async function play(type: string, options: PlayOptions): Promise<void> {
  const { url: givenUrl, ...flags } = options;
  const { host = false, join, name: names = [] } = flags;
  if (join?.trim() === '') throw new CommandError("--join takes a game's id.");
  const table = tableFor(type, flags, host);
  if (names.length > (join === undefined ? table.people : 1))
    throw new CommandError('--name is given more often than there are people at this console.');

  async function attend(client: ParlourClient, terminal: Terminal, url: string): Promise<void> {
    if (type === 'dice' && Object.keys(flags).length === 0) return playDice(client, terminal);
    const seated = await (join === undefined
      ? openTable(client, terminal, table, names)
      : joinGame(client, terminal, join.trim(), names[0]));
    if (seated === null) return;
    if (host) invite(terminal, seated, url);
    await sitDown(client, terminal, seated);
  }

  await withClient(
    givenUrl,
    async (client, url) => {
      const terminal = new Terminal();
      terminal.open();
      try {
        await attend(client, terminal, url);
        terminal.say('Good bye!');
      } finally {
        terminal.close();
      }
    },
    { isShared: host || join !== undefined },
  );
}
