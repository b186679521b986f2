// From the flags of `parlour tournament` to what they ask for. The server checks its own limits.
import { extname } from 'node:path';
import type { NewTournament } from '../../client/index.js';
import { BOT_LEVELS } from '../../domain/core/bots.js';
import { DEFAULT_TYPE, GAME_TYPES } from '../../domain/games/built-in.js';
import { MIN_ENTRANTS } from '../../domain/tournaments/limits.js';
import { checkStart } from '../../domain/tournaments/plan.js';
import { FORMATS } from '../../domain/tournaments/tournament.js';
import { CommandError } from '../command-error.js';
import { countOf } from '../count-flag.js';
import { checkNewFile } from '../save-file.js';
import { botOf, clockOf, optionsOf } from '../table-options.js';
import type { TournamentFlags } from './flags.js';
import { idIn } from './link.js';
import { startTimeOf } from './start-time.js';

const ACTIONS = ['start', 'finish', 'cancel'] as const;

export type Output = Readonly<{ path: string; format: 'csv' | 'pgn' }>;

export type Plan = Readonly<{
  /** The id of a tournament that exists, or the one to create. */
  tournament: string | NewTournament;
  /** What the organiser does at once. */
  action: (typeof ACTIONS)[number] | undefined;
  startAtEntrants: number | undefined;
  /** Whether anybody but this process must reach the server. */
  isShared: boolean;
  token: string | undefined;
  output: Output | undefined;
}>;

function formatOf({ format: typed = 'round-robin', rounds }: TournamentFlags): string {
  const format = FORMATS.find((known) => known === typed.trim().toLowerCase());
  if (format === undefined) throw new CommandError(`--format takes one of: ${FORMATS.join(', ')}.`);
  if (rounds !== undefined && format !== 'swiss')
    throw new CommandError('--rounds needs --format swiss. To play a pairing again, use --games.');
  return format;
}

function outputOf(path: string | undefined): Output | undefined {
  if (path === undefined) return undefined;
  const format = extname(path).slice(1).toLowerCase();
  if (format !== 'csv' && format !== 'pgn')
    throw new CommandError('Name the file .csv for the cross-table, or .pgn for the games.');
  checkNewFile(path);
  return { path, format };
}

/** PARLOUR_TOKEN is sent only when asked for, since a pasted `--url` may be anybody's server. */
function tokenOf({ token, mine }: TournamentFlags): string | undefined {
  const given = (token ?? (mine ? (process.env.PARLOUR_TOKEN ?? '') : undefined))?.trim();
  if (given === undefined || /^[!-~]+$/.test(given)) return given;
  throw new CommandError(
    token === undefined
      ? '--mine needs a session or an API key in PARLOUR_TOKEN.'
      : '--token takes a token, a session or an API key.',
  );
}

function orderOf(type: string, flags: TournamentFlags, output: Output | undefined): NewTournament {
  // A game of one's own is known to the server alone.
  const rules = GAME_TYPES.find((known) => known.type === type);
  if (output?.format === 'pgn' && rules?.fileFormat?.name !== 'pgn')
    throw new CommandError(`Games of ${type} have no PGN. Name the file .csv for the cross-table.`);
  return {
    name: flags.name ?? `${rules?.title ?? type} tournament`,
    type,
    format: formatOf(flags),
    rounds: countOf('--rounds', flags.rounds),
    gamesPerPairing: countOf('--games', flags.games),
    entrants: [
      ...(flags.account ?? []).map((account) => ({ account })),
      ...(flags.bot ?? []).map((typed) => botOf(typed, rules && BOT_LEVELS)),
    ],
    startsAt: flags.at === undefined ? undefined : startTimeOf(flags.at, new Date()).toISOString(),
    clock: flags.clock === undefined ? undefined : clockOf(flags.clock),
    noShowSeconds: countOf('--no-show', flags.noShow),
    options: flags.options === undefined ? undefined : optionsOf(flags.options),
    rated: flags.rated,
    hints: flags.hints,
    visibility: (['private', 'unlisted'] as const).find((name) => flags[name]),
  } as NewTournament;
}

/** The server would say so only once everybody had entered. */
function checkCanStart(order: NewTournament, entrantCount: number): void {
  const { format, rounds = null, gamesPerPairing = 1 } = order;
  const refusal = checkStart({ format, rounds, gamesPerPairing }, entrantCount);
  if (refusal !== null) throw new CommandError(refusal.detail);
}

export function planOf(type: string | undefined, flags: TournamentFlags): Plan {
  const { id, bot = [], account = [] } = flags;
  const action = ACTIONS.find((name) => flags[name]);
  const common = {
    startAtEntrants: countOf('--entrants', flags.entrants, MIN_ENTRANTS),
    token: tokenOf(flags),
    output: outputOf(flags.output),
  };
  if (id !== undefined) {
    if (idIn(id) === '') throw new CommandError("--id takes a tournament's id or link.");
    if (type !== undefined) throw new CommandError("Give a game's type or --id, not both.");
    return { ...common, tournament: idIn(id), action, isShared: false };
  }
  if (action !== undefined) throw new CommandError(`--${action} needs --id.`);
  const isOpen =
    (flags.open ?? flags.at ?? flags.entrants) !== undefined ||
    bot.length + account.length < MIN_ENTRANTS;
  const order = orderOf(type ?? DEFAULT_TYPE, flags, common.output);
  if (common.startAtEntrants !== undefined) checkCanStart(order, common.startAtEntrants);
  return {
    ...common,
    tournament: order,
    action: isOpen ? undefined : 'start',
    isShared: isOpen || account.length > 0,
  };
}
