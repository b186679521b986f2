// From the flags of `parlour play` to the game that they ask for.
import { Option, type Command } from 'commander';
import type { NewGame } from '../client/index.js';
import { BOT_LEVELS, type BotOrder } from '../domain/core/bots.js';
import { clockSchema } from '../domain/core/clock.js';
import { withoutControls } from '../domain/core/text.js';
import { CommandError } from './command-error.js';
import type { ConsoleType } from './games/catalog.js';

export type TableFlags = Readonly<{
  bot?: readonly string[];
  players?: string;
  second?: boolean;
  clock?: string;
  options?: string;
  challenge?: readonly string[];
  /** False with `--no-hints`. */
  hints?: boolean;
  takebacks?: boolean;
  private?: boolean;
}>;

export type Table = Readonly<{
  /** How many sit at this console. */
  people: number;
  orderFor(names: readonly (string | Readonly<{ me: true }>)[]): NewGame;
}>;

export const repeated = (value: string, before: readonly string[] = []): string[] => [
  ...before,
  value,
];

export const BOT_CHOICES = `${BOT_LEVELS.join(', ')}, in chess expert:ELO, or a game's own`;

export function addTableFlags(command: Command): Command {
  const flags = [
    new Option('--bot <level>', `seat a bot (${BOT_CHOICES}); repeat it for more`).argParser(
      repeated,
    ),
    new Option('--players <count>', 'how many people play at this console'),
    new Option('--second', 'take the last seat, and let the others begin'),
    new Option('--clock <seconds>', 'the time for each move'),
    new Option('--options <json>', "the game's options, such as '{\"target\": 50}'"),
    new Option(
      '--challenge <account>',
      'keep a seat for this account; repeat it for more',
    ).argParser(repeated),
    new Option('--no-hints', 'allow nobody a hint'),
    new Option('--takebacks', 'let moves be taken back, in a game with no chance and no secrets'),
    new Option('--private', 'let only its players see the game'),
  ];
  flags.forEach((flag) => command.addOption(flag.conflicts('join')));
  return command;
}

/** Without `levels`, any name passes, and the server decides. */
function levelOf(typed: string, levels?: readonly string[]): string {
  const level = typed.trim().toLowerCase();
  if (levels === undefined || levels.includes(level)) return level;
  if (levels.length === 0) throw new CommandError('This game has no bots.');
  throw new CommandError(withoutControls(`--bot takes one of: ${levels.join(', ')}.`));
}

/** Such as `hard` or `expert:1800`. */
export function botOf(typed: string, levels?: readonly string[]): BotOrder {
  const [level = '', ...rest] = typed.split(':');
  const [bot, elo] = [levelOf(level, levels), rest.join(':').trim()];
  if (rest.length === 0) return { bot };
  if (/^\d+$/.test(elo)) return { bot, elo: Number(elo) };
  throw new CommandError('--bot takes an Elo as a whole number, such as expert:1800.');
}

export function clockOf(typed: string): Readonly<{ moveSeconds: number }> {
  const clock = { moveSeconds: Number(typed) };
  if (clockSchema.safeParse(clock).success) return clock;
  throw new CommandError('--clock takes a whole number of seconds, from 1 second to 30 days.');
}

export function optionsOf(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch (error) {
    throw new CommandError(`--options is not valid JSON: ${(error as Error).message}.`);
  }
}

/** A host's table has one open seat. */
export function tableFor(consoleType: ConsoleType, flags: TableFlags, isHosted: boolean): Table {
  const { type, title, seats, botLevels } = consoleType;
  const others = [
    ...(isHosted ? [{ open: true }] : []),
    ...(flags.challenge ?? []).map((account) => ({ account })),
    ...(flags.bot ?? []).map((typed) => botOf(typed, botLevels)),
  ];
  const people = Number(flags.players ?? Math.max(seats.min - others.length, 1));
  if (!Number.isInteger(people) || people < 1)
    throw new CommandError('--players takes a whole number from 1.');
  const count = people + others.length;
  if (count < seats.min || count > seats.max) {
    const range = [...new Set([seats.min, seats.max])].join(' to ');
    throw new CommandError(
      withoutControls(`${title} seats ${range}, and these flags make ${count}.`),
    );
  }

  const openly = isHosted || flags.challenge ? 'unlisted' : 'public';
  const terms = {
    type,
    visibility: flags.private ? 'private' : openly,
    clock: flags.clock === undefined ? undefined : clockOf(flags.clock),
    hints: flags.hints === false ? false : undefined,
    takebacks: flags.takebacks,
    options: flags.options === undefined ? undefined : optionsOf(flags.options),
  };
  return {
    people,
    orderFor: (names) =>
      ({
        ...terms,
        players: flags.second ? [...others, ...names] : [...names, ...others],
      }) as NewGame,
  };
}
