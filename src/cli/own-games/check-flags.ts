import type { Command } from 'commander';
import { CommandError } from '../command-error.js';
import { countOf } from '../count-flag.js';
import { optionsOf } from '../table-options.js';

export type CheckFlags = Readonly<{
  type?: string;
  runs?: string;
  games?: string;
  botGames?: string;
  thinkMs?: string;
  seed?: string;
  seats?: string;
  options?: string;
}>;

/** A count that is not given is its default, or as many as there is time for. */
export type CheckPlan = Readonly<{
  runs: number | undefined;
  games: number | undefined;
  botGames: number | undefined;
  thinkMs: number;
  seed: number;
  seats: number | undefined;
  options: unknown;
}>;

export const DEFAULT_COUNTS = { runs: 40, games: 1_000, botGames: 20 } as const;
const DEFAULT_THINK_MS = 20;
const MAX_COUNT = 100_000;

export const addCheckFlags = (command: Command): Command =>
  command
    .option('--type <type>', 'only this game of the file')
    .option('--runs <count>', `games to test the rules in (default: up to ${DEFAULT_COUNTS.runs})`)
    .option('--games <count>', `random games to measure (default: up to ${DEFAULT_COUNTS.games})`)
    .option(
      '--bot-games <count>',
      `games of each pair of levels, an even number (default: up to ${DEFAULT_COUNTS.botGames})`,
    )
    .option('--think-ms <ms>', `a bot's time for a move (default: ${DEFAULT_THINK_MS})`)
    .option('--seed <number>', "the first game's seed (default: 1)")
    .option(
      '--seats <count>',
      'how many play (default: test any number, and measure two or the fewest)',
    )
    .option('--options <json>', "the game's options, such as '{\"target\": 50}'");

export function checkPlanOf(flags: CheckFlags): CheckPlan {
  const botGames = countOf('--bot-games', flags.botGames, 0, MAX_COUNT);
  if (botGames !== undefined && botGames % 2 !== 0)
    throw new CommandError(
      '--bot-games takes an even number, since each game is played again with the seats swapped.',
    );
  return {
    runs: countOf('--runs', flags.runs, 0, MAX_COUNT),
    games: countOf('--games', flags.games, 0, MAX_COUNT),
    botGames,
    thinkMs: countOf('--think-ms', flags.thinkMs, 1, 60_000) ?? DEFAULT_THINK_MS,
    seed: countOf('--seed', flags.seed, 0, 1_000_000_000) ?? 1,
    seats: countOf('--seats', flags.seats, 1, 20),
    options: flags.options === undefined ? {} : optionsOf(flags.options),
  };
}
