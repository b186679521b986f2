// What `parlour tournament` says at its beginning and at its end.
import type { Tournament } from '../../client/index.js';
import { fragmentOf } from '../../client/private-link.js';
import { isLoopback } from '../connect.js';
import { quoted } from '../shell-quoting.js';
import type { TournamentFlags } from './flags.js';
import { progressOf } from './progress.js';
import type { Run } from './run.js';

const localTime = (time: string): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });

function startLines({ startsAt, you }: Tournament, startAtEntrants: number | undefined): string[] {
  return [
    ...(startsAt === null ? [] : [`It starts on ${localTime(startsAt)}.`]),
    ...(startAtEntrants === undefined ? [] : [`It starts once ${startAtEntrants} have entered.`]),
    you?.isOrganiser ? 'Press Enter to start it.' : 'Waiting for it to start.',
  ];
}

export function openingLines(
  { id, url, isInProcess }: Run,
  tournament: Tournament & Readonly<{ invitation?: string }>,
  startAtEntrants: number | undefined,
): string[] {
  const page = `${url}/lobby/tournaments/${id}`;
  if (tournament.status !== 'open') return [`Tournament ${id}`, ...(isInProcess ? [] : [page])];
  return [
    `Tournament ${id}`,
    tournament.visibility === 'private' && tournament.invitation === undefined
      ? 'It is private, and is joined by the link that creating it gave.'
      : `Join at ${page}${fragmentOf(tournament.invitation)}`,
    ...(isLoopback(url) ? ["From another computer, the link needs this one's address."] : []),
    ...startLines(tournament, startAtEntrants),
  ];
}

export function endingLine({ status, round, entrantCount, winners }: Tournament): string {
  if (round === 0)
    return `The tournament was cancelled before its start. Entrants: ${entrantCount}.`;
  if (status === 'cancelled') return 'The tournament was cancelled.';
  const names = winners.map(({ name }) => name).join(', ');
  if (winners.length === 0) return 'The tournament is over.';
  return `${winners.length === 1 ? 'Winner' : 'Winners'}: ${names}`;
}

/** `tournament` is undefined where the server did not say how it stands. */
export function fateLine({ isInProcess }: Run, tournament: Tournament | undefined): string {
  if (tournament === undefined) return 'The tournament is kept, and goes on while its server runs.';
  if (tournament.status === 'open') return 'The tournament is still open for entries.';
  if (tournament.status !== 'running') return endingLine(tournament);
  return `The tournament ${isInProcess ? 'is paused' : 'goes on at the server'}. ${progressOf(tournament)}.`;
}

/** `newToken` is the organiser's, where this run was given it and nobody else has it. */
export function resumeLines(id: string, flags: TournamentFlags, newToken?: string): string[] {
  const values = {
    '--id': id,
    '--token': newToken ?? (flags.token === undefined ? undefined : 'TOKEN'),
    '--entrants': flags.entrants,
    '-o': flags.output,
    '--url': flags.url,
  };
  const words = [
    ...Object.entries(values).flatMap(([flag, value]) => (value ? [flag, quoted(value)] : [])),
    ...(flags.mine ? ['--mine'] : []),
    ...(flags.game ?? []).flatMap((file) => ['--game', quoted(file)]),
  ];
  const isOrganiser = flags.mine ?? values['--token'];
  return [
    `To go back to it${isOrganiser ? ', or with --finish or --cancel to end it' : ''}:`,
    `  parlour tournament ${words.join(' ')}`,
  ];
}
