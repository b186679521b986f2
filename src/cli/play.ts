import type { ParlourClient } from '../client/index.js';
import { CommandError } from './command-error.js';
import { withClient } from './connect.js';
import { gameIn } from './game-link.js';
import { builtInType, consoleTypeOf, type ConsoleType } from './games/catalog.js';
import { accountNeeded, needsAccount } from './membership.js';
import { gamesIn, typeAmong } from './own-games/game-flag.js';
import { playDice } from './play-dice.js';
import { acceptChallenge, invite, joinGame, openTable, sitDown } from './sit-down.js';
import { tableFor, type Table, type TableFlags } from './table-options.js';
import { Terminal } from './terminal.js';

export type PlayOptions = TableFlags &
  Readonly<{
    url?: string;
    game?: readonly string[];
    host?: boolean;
    join?: string;
    name?: readonly string[];
    decline?: boolean;
    token?: string;
  }>;

/** An invitation is a pasted command, so its `--url` may be anybody's server. */
async function environmentToken(terminal: Terminal, url: string | undefined): Promise<string> {
  if (url !== undefined && !(await terminal.confirm(`Send PARLOUR_TOKEN to ${url}? (y/n)`)))
    throw new CommandError('PARLOUR_TOKEN was not sent. Add --name to join as a guest.');
  return process.env.PARLOUR_TOKEN ?? '';
}

export async function play(givenType: string | undefined, options: PlayOptions): Promise<void> {
  const { url: givenUrl, game: gameFiles, token, hints = true, ...flags } = options;
  const { host = false, join, decline = false, name: names = [] } = flags;
  const isInviting = host || flags.challenge !== undefined;
  const hasToken = Boolean(token || process.env.PARLOUR_TOKEN);
  if (decline && (join === undefined || !hasToken))
    throw new CommandError(
      "--decline needs --join, and the account's token in PARLOUR_TOKEN or --token.",
    );
  if (join !== undefined && gameIn(join).id === '')
    throw new CommandError("--join takes a game's id or link.");
  const games = await gamesIn(gameFiles);
  const type = givenType ?? typeAmong(games) ?? 'dice';

  function tableOf(consoleType: ConsoleType): Table {
    const table = tableFor(consoleType, { ...flags, hints }, host);
    if (names.length <= (join === undefined ? table.people : 1)) return table;
    throw new CommandError('--name is given more often than there are people at this console.');
  }

  // The flags of a built-in game are checked before any server is looked for.
  const builtIn = builtInType(type);
  if (builtIn !== undefined) tableOf(builtIn);

  async function attend(anybody: ParlourClient, terminal: Terminal, url: string): Promise<void> {
    let agreed: Promise<string> | undefined;
    const tokenToSend = async (): Promise<string> =>
      token || (agreed ??= environmentToken(terminal, givenUrl));
    const isMember = await needsAccount(anybody, 'play');
    // Before anybody is asked for a name in vain.
    if (isMember && !hasToken) throw accountNeeded('Playing on this server needs an account.');
    const client = isMember ? anybody.as(await tokenToSend()) : anybody;
    if (join !== undefined && decline) {
      await client.as(await tokenToSend()).decline(gameIn(join));
      return terminal.say('You have declined.');
    }
    if (join !== undefined && hasToken && names.length === 0) {
      const accepted = await acceptChallenge(client, gameIn(join), tokenToSend);
      if (accepted !== null) return sitDown(client, terminal, accepted);
    }
    if (type === 'dice' && hints && Object.keys(flags).length === 0)
      return playDice(client, terminal);
    const table = tableOf(await consoleTypeOf(client, type));
    const isAsAccount = isMember && names.length === 0;
    const seated = await (join === undefined
      ? openTable(client, terminal, table, isAsAccount && table.people === 1 ? 'account' : names)
      : joinGame(client, terminal, gameIn(join), isAsAccount ? 'account' : names));
    if (seated === null) return;
    if (isInviting) invite(terminal, seated, url);
    await sitDown(client, terminal, seated, gameFiles);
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
    { isShared: isInviting || join !== undefined, games },
  );
}
