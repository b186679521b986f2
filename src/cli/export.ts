import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import type { ParlourClient, QueryOf } from '../client/index.js';
import { CommandError } from './command-error.js';
import { withClient } from './connect.js';
import { ExportProgress } from './export-progress.js';
import { asReader } from './membership.js';
import { checkNewFile, explainExportFailure, saveAs } from './save-file.js';
import { stopSignal } from './stop-signal.js';

/** The filters are passed on as typed, and the server checks them. */
export type ExportOptions = QueryOf<'exportGames'> &
  Readonly<{ output?: string; token?: string; url?: string }>;

const FORMATS: ReadonlyMap<string, string> = new Map([
  ['.ndjson', 'ndjson'],
  ['.jsonl', 'ndjson'],
  ['.pgn', 'pgn'],
]);

const FLAGS: Readonly<Record<string, string>> = {
  '-o, --output <file>': 'the file, which must not exist yet (default: standard output)',
  '--format <format>': "csv, ndjson, or for games pgn (default: the file's extension, else csv)",
  '--type <type>': 'games of this type',
  '--status <status>': 'waiting, active, finished or abandoned',
  '--result <result>': 'win, draw or none',
  '--player <name>': 'games of anybody of this name',
  '--player-id <id>': 'games of this player',
  '--opponent <name>': "the player's games, or yours, against anybody of this name",
  '--opponent-id <id>': 'the same, against this player',
  '--winner <name>': 'games that anybody of this name won',
  '--winner-id <id>': 'games that this player won',
  '--from <time>': 'created on or after this date or time',
  '--to <time>': 'created on or before it',
  '--rated [boolean]': 'rated games, or with false the others',
  '--practice [boolean]': 'practice games, or with false the others',
  '--tournament-id <id>': 'games of this tournament',
  '--mine': "your account's games, of any visibility",
  '--token <token>':
    'for --mine or a server for members (default: PARLOUR_TOKEN), or for a private tournament',
  '--turn <mine>': 'with --mine: games in which you are to act',
  '--external-id <id>': 'with --mine: games of this user of yours',
  '--metadata <key:value>': 'with --mine: games with this pair',
};

export function addExportFlags(command: Command): Command {
  for (const [flags, description] of Object.entries(FLAGS)) command.option(flags, description);
  return command;
}

function formatOf(path: string): string {
  const extension = extname(path).toLowerCase();
  if (extension === '.json')
    throw new CommandError('An export has a line of JSON for each row. Name the file .ndjson.');
  return FORMATS.get(extension) ?? 'csv';
}

export async function runExport(what: 'games' | 'rolls', options: ExportOptions): Promise<void> {
  const { output, url, token = process.env.PARLOUR_TOKEN, ...filters } = options;
  if (filters.mine && !token)
    throw new CommandError('--mine needs a session or an API key, in PARLOUR_TOKEN or --token.');
  if (output !== undefined) checkNewFile(output);
  const format = filters.format ?? formatOf(output ?? '');
  const query = { ...filters, format } as QueryOf<'exportRolls'>;

  async function save(client: ParlourClient): Promise<void> {
    const isOwn = filters.mine ?? (filters.tournamentId && options.token);
    const reader = isOwn ? client.as(token) : await asReader(client, token);
    const progress = new ExportProgress(what, format, output === undefined);
    // Only a file has a draft to take away before the process ends.
    const signal = output === undefined ? undefined : stopSignal();
    const bytes = progress.watch(reader.exports[what](query, { signal }));
    try {
      await (output === undefined
        ? pipeline(bytes, process.stdout, { end: false })
        : saveAs(output, bytes));
      progress.finish();
    } catch (error) {
      if (signal?.aborted) throw new CommandError(`Stopped. ${output} was not written.`);
      // A reader such as `head` has all that it wants.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
      throw explainExportFailure(error, output ?? 'to standard output');
    }
  }
  await withClient(url, save);
}
