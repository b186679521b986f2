import { Option, type Command } from 'commander';
import { ParlourError } from '../../client/index.js';
import { CommandError } from '../command-error.js';
import { BOT_CHOICES, repeated } from '../table-options.js';

export type TournamentFlags = Readonly<{
  name?: string;
  format?: string;
  rounds?: string;
  games?: string;
  bot?: readonly string[];
  account?: readonly string[];
  open?: boolean;
  at?: string;
  clock?: string;
  noShow?: string;
  options?: string;
  rated?: boolean;
  hints?: boolean;
  unlisted?: boolean;
  private?: boolean;
  entrants?: string;
  output?: string;
  id?: string;
  start?: boolean;
  finish?: boolean;
  cancel?: boolean;
  token?: string;
  mine?: boolean;
  url?: string;
  game?: readonly string[];
}>;

function noShowFlag(): Option {
  const flag = new Option('--no-show <seconds>', 'how long a first move may take (default: 300)');
  // Commander would read it as the opposite of a --show.
  flag.negate = false;
  return flag;
}

const creationFlags = (): Option[] => [
  new Option('--name <text>', "the tournament's name"),
  new Option('--format <format>', 'round-robin, swiss or knockout (default: round-robin)'),
  new Option('--rounds <count>', 'the rounds of a Swiss (default: by the number of entrants)'),
  new Option('--games <count>', 'the games of each pairing (default: 1)'),
  new Option('--bot <level>', `enter a bot (${BOT_CHOICES}); repeat it for more`).argParser(
    repeated,
  ),
  new Option('--account <name>', 'invite an account; repeat it for more').argParser(repeated),
  new Option('--open', 'wait for entries until Enter (default: unless two entrants are named)'),
  new Option('--at <time>', 'wait for entries until 19:30, say, or 2030-01-31T19:30'),
  new Option('--clock <seconds>', 'the time for each move'),
  noShowFlag(),
  new Option('--options <json>', "the game's options, such as '{\"target\": 50}'"),
  new Option('--rated', 'count the games for ratings'),
  new Option('--hints', 'allow hints'),
  new Option('--unlisted', 'keep it out of the public list'),
  new Option('--private', 'let only its entrants see it').conflicts('unlisted'),
];

export function addTournamentFlags(command: Command): Command {
  const flags = [
    ...creationFlags().map((flag) => flag.conflicts('id')),
    new Option('--entrants <count>', 'wait for entries until there are so many'),
    new Option('-o, --output <file>', 'save the cross-table (.csv) or the games (.pgn)'),
    new Option('--id <id>', 'watch or resume a tournament, by its id or link'),
    new Option('--start', 'with --id, start it now').conflicts(['finish', 'cancel']),
    new Option('--finish', 'with --id, end it now as it stands').conflicts('cancel'),
    new Option('--cancel', 'with --id, end it now with no winner'),
    new Option('--token <token>', "the organiser's token, session or API key"),
    new Option('--mine', 'organise it as the account in PARLOUR_TOKEN'),
  ];
  flags.forEach((flag) => command.addOption(flag));
  return command;
}

const FLAGS_BY_FIELD: ReadonlyMap<string, string> = new Map([
  ['name', '--name'],
  ['rounds', '--rounds'],
  ['gamesPerPairing', '--games'],
  ['startsAt', '--at'],
  ['noShowSeconds', '--no-show'],
  ['bot', '--bot'],
  ['account', '--account'],
]);

/** The server begins a refusal with the field at fault, and the user typed a flag. */
export function inTermsOfFlags(error: unknown): unknown {
  if (!(error instanceof ParlourError)) return error;
  const [, field = '', rest] = /^(?:entrants\.\d+\.)?(\w+)(: .*)$/.exec(error.message) ?? [];
  const flag = FLAGS_BY_FIELD.get(field);
  return flag === undefined ? error : new CommandError(`${flag}${rest}`);
}
