#!/usr/bin/env node
import { Argument, Command, Option } from 'commander';
import { ParlourError } from '../client/index.js';
import { withoutControls } from '../domain/core/text.js';
import { StartError } from '../http/start-error.js';
import { VERSION } from '../http/version.js';
import { addAdminCommands } from './admin/command.js';
import { addBotFlags, runBot, type BotOptions } from './bot/command.js';
import { CommandError } from './command-error.js';
import { withClient } from './connect.js';
import { addExportFlags, runExport, type ExportOptions } from './export.js';
import { readerWith } from './membership.js';
import { addCheckFlags, type CheckFlags } from './own-games/check-flags.js';
import { gameOption, gamesIn } from './own-games/game-flag.js';
import type { PlayOptions } from './play.js';
import type { PruneOptions } from './prune.js';
import { addTableFlags, repeated } from './table-options.js';
import { runTournament } from './tournament/command.js';
import { addTournamentFlags, type TournamentFlags } from './tournament/flags.js';
import { verify } from './verify.js';
import { verifyAll } from './verify-all.js';

type VerifyOptions = Readonly<{ url?: string; commitment?: string; all?: true; token?: string }>;
type ReviewOptions = Readonly<{ url?: string; token?: string; game?: readonly string[] }>;

const LAST_OUTPUT_MS = 1_000;

const urlOption = (): Option =>
  new Option(
    '--url <url>',
    'the server to use (default: the configured one if it is up, else one in this process)',
  );

const readerOption = (): Option =>
  new Option(
    '--token <token>',
    "for a private game, or your own cards: its token, or a player's session or API key",
  );

const program = new Command('parlour')
  .description('A server for turn-based games.')
  .version(VERSION);

program
  .command('serve')
  .description('run the server, with the settings from the environment or .env')
  .addOption(gameOption())
  .option('--watch', 'start anew when a --game file, or what it imports, changes')
  .action(async ({ game: files = [], watch }: { game?: string[]; watch?: true }) => {
    if (watch) return (await import('./own-games/watch.js')).serveAndWatch(files);
    const games = await gamesIn(files);
    return (await import('./serve.js')).serve(games);
  });

addCheckFlags(program.command('check'))
  .description('test the games that a file exports, and measure their length, seats and bots')
  .argument('<file>', 'an ES module that exports what defineGame gives')
  .action(async (file: string, flags: CheckFlags) => {
    const { check } = await import('./own-games/check.js');
    await check(file, flags);
  });

addTableFlags(program.command('play'))
  .description('play a game at the console')
  .argument(
    '[type]',
    'any game that the server has, such as chess (default: that of --game, else dice)',
  )
  .addOption(gameOption().conflicts(['url', 'join']))
  .option('--host', 'open a game on a server, and wait for a friend to join')
  .addOption(
    new Option('--join <id>', "take the open seat of a friend's game, by its id or link").conflicts(
      'host',
    ),
  )
  .option('--decline', 'with --join, say no to a challenge')
  .option('--token <token>', 'a session or API key, to play as an account (default: PARLOUR_TOKEN)')
  .option('--name <name>', 'your name; repeat it for more people (default: ask)', repeated)
  .addOption(urlOption())
  .action(async (type: string | undefined, options: PlayOptions) => {
    const { play } = await import('./play.js');
    await play(type, options);
  });

addBotFlags(program.command('bot'))
  .description('let a chess engine play for an account')
  .action((tournament: string | undefined, options: BotOptions) => runBot(tournament, options));

addTournamentFlags(program.command('tournament'))
  .description('run a tournament, and print its table')
  .argument('[type]', 'a game that two can play (default: that of --game, else dice)')
  .addOption(gameOption().conflicts('url'))
  .addOption(urlOption())
  .action((type: string | undefined, flags: TournamentFlags) => runTournament(type, flags));

program
  .command('review')
  .description('go through a game that is over, with its mistakes marked')
  .argument('<id>', "the game's id")
  .addOption(readerOption())
  .addOption(urlOption())
  .addOption(gameOption().conflicts('url'))
  .action(async (id: string, { url, token, game }: ReviewOptions) => {
    const { printReview } = await import('./review.js');
    await withClient(
      url,
      async (client) => printReview(await readerWith(client, token), id.trim()),
      { isShared: false, games: await gamesIn(game) },
    );
  });

program
  .command('verify')
  .description("check a finished game's dice against its commitment")
  .argument('[id]', "the game's id (default: the newest finished dice game)")
  .option('--commitment <hex>', 'the commitment that you noted when the game began')
  .addOption(new Option('--all', 'check every listed dice game').conflicts('commitment'))
  .addOption(readerOption())
  .addOption(urlOption())
  .action((id: string | undefined, options: VerifyOptions) => {
    const { url, commitment, all, token } = options;
    if (all && id !== undefined) throw new CommandError("Give a game's id or --all, not both.");
    return withClient(url, async (anybody) => {
      const client = await readerWith(anybody, token);
      await (all ? verifyAll(client) : verify(client, id, commitment));
    });
  });

addExportFlags(program.command('export'))
  .description('write many games, or all their rolls, to a file')
  .addArgument(new Argument('[what]', 'what a row is').choices(['games', 'rolls']).default('games'))
  .addOption(urlOption())
  .action((what: 'games' | 'rolls', options: ExportOptions) => runExport(what, options));

addAdminCommands(program.command('admin').description('look after players, games and chat'));

program
  .command('backup')
  .description('copy the database, also while a server is using it')
  .argument('<file>', 'the copy, which must not exist yet')
  .action(async (file: string) => {
    const { backup } = await import('./backup.js');
    backup(file);
  });

program
  .command('prune')
  .description("delete games that ended long ago, and keep their players' records")
  .requiredOption('--older-than <age>', 'such as 90d, 12h or 2y; a bare number is days')
  .option('--dry-run', 'only count them')
  .action(async (options: PruneOptions) => {
    const { prune } = await import('./prune.js');
    await prune(options);
  });

program
  .command('copy')
  .description('copy a whole installation from SQLite to an empty PostgreSQL database')
  .argument('<from>', 'the SQLite file, whose server must be stopped')
  .argument('<to>', 'a postgresql:// URL')
  .action(async (from: string, to: string) => {
    const { copy } = await import('./copy.js');
    await copy(from, to);
  });

program
  .command('reset-password')
  .description('give an account a new random password, and end its sessions')
  .argument('<name>', "the account's name")
  .action(async (name: string) => {
    const { printNewPassword } = await import('./reset-password.js');
    await printNewPassword(name);
  });

// A reader such as `head` may leave early. Any other failure is fatal, unless its writer listens for it.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && process.stdout.listenerCount('error') === 1) throw error;
});

let loadsGames = false;
program.hook('preAction', (_program, command) => {
  loadsGames = command.name() === 'check' || command.opts().game !== undefined;
});

try {
  await program.parseAsync();
} catch (error) {
  const isExplained =
    error instanceof CommandError || error instanceof StartError || error instanceof ParlourError;
  if (!isExplained) throw error;
  // A refusal may quote a name, or come from somebody else's server.
  console.error(error instanceof ParlourError ? withoutControls(error.message) : error.message);
  process.exitCode = 1;
}
// A game's module may have left a timer or a socket open, which must not keep a finished command alive.
if (loadsGames) setTimeout(() => process.exit(), LAST_OUTPUT_MS).unref();
