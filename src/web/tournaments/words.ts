// A tournament as its players would put it.
import type { Pairing, PairingGame, Standings, Tournament } from '../../client/index.js';
import { counted } from '../archive/counted.js';
import { durationWords } from '../duration-words.js';
import { termsOf } from '../game-terms.js';
import { titleOf } from '../games/registry.js';
import { listed } from '../sitting/results.js';

export type Format = Tournament['format'];

export const FORMATS: Readonly<Record<Format, Readonly<{ name: string; about: string }>>> = {
  swiss: {
    name: 'Swiss',
    about: 'In each round you meet somebody with about your points. Nobody is knocked out.',
  },
  'round-robin': { name: 'Round robin', about: 'Everybody plays everybody.' },
  knockout: { name: 'Knockout', about: 'The winner goes on, and a tie is played off.' },
};

const MOST_WINNERS_NAMED = 3;

/** Such as "3", "½", "2½" or "1¼". A tie-break multiplies halves, so it has quarters. */
export function pointsWords(points: number): string {
  const whole = Math.floor(points);
  const fraction = ['', '¼', '½', '¾'][(points - whole) * 4];
  if (fraction === undefined) return points.toFixed(2);
  return whole === 0 && fraction ? fraction : `${whole}${fraction}`;
}

export const scoreWords = (scores: readonly number[]): string => scores.map(pointsWords).join('–');

export const hasResult = ({ games }: Pairing): boolean =>
  games.some(({ scores }) => scores !== null);

export const isForfeited = ({ games }: Pairing): boolean =>
  games.length > 0 && games.every(({ how }) => how === 'forfeit');

/** What sets a game apart from one that was played in the usual way. */
export function remarkOn({ how, isPlayOff }: PairingGame, isOverTheBoard: boolean): string {
  const remarks = [
    isPlayOff && 'Play-off',
    how === 'forfeit' && 'Forfeit',
    how === 'decided' && !isOverTheBoard && 'Decided by the organiser',
  ];
  return remarks.filter(Boolean).join(' · ');
}

export function byeWords({ format }: Tournament): string {
  return format === 'round-robin' ? 'Rests' : 'Bye';
}

export function roundName({ format, rounds }: Tournament, round: number): string {
  const late = format === 'knockout' && rounds !== null;
  const names = ['Final', 'Semi-finals', 'Quarter-finals'];
  return (late ? names[rounds - round] : undefined) ?? `Round ${round}`;
}

function endWords({ winners }: Tournament): string {
  if (winners.length === 0) return 'Finished';
  if (winners.length > MOST_WINNERS_NAMED) return `${winners.length} players share first place`;
  const names = listed(winners.map(({ name }) => name));
  return winners.length === 1 ? `${names} wins` : `${names} share first place`;
}

export function stageOf(tournament: Tournament): string {
  const { status, round, rounds, format } = tournament;
  if (status === 'open') return 'Open for entries';
  if (status === 'cancelled') return 'Cancelled';
  if (status === 'finished') return endWords(tournament);
  const name = roundName(tournament, round);
  return format === 'knockout' || rounds === null ? name : `${name} of ${rounds}`;
}

export function statusOf(tournament: Tournament): string {
  const { status, progress, entrantCount } = tournament;
  const stage = stageOf(tournament);
  if (status === 'open') return `${stage} · ${counted(entrantCount, 'player')} so far`;
  if (status !== 'running') return stage;
  return `${stage} · ${progress.decided} of ${counted(progress.games, 'game')} done`;
}

export function tournamentTermsOf(tournament: Tournament): string[] {
  const { type, format, rounds, gamesPerPairing, overTheBoard, noShowSeconds } = tournament;
  const online = [
    ...termsOf(tournament),
    `First move within ${durationWords(noShowSeconds)}, or forfeit`,
  ];
  const atBoards = [...(tournament.visibility === 'private' ? ['Private'] : []), 'At real boards'];
  return [
    titleOf(type),
    FORMATS[format].name,
    ...(rounds === null ? [] : [counted(rounds, 'round')]),
    ...(gamesPerPairing > 1 ? [`${counted(gamesPerPairing, 'game')} against each opponent`] : []),
    ...(overTheBoard ? atBoards : online),
  ];
}

/** `elo` is the first entrant's lead over the second. */
export function eloWords({ elo, items }: Standings): string | null {
  const [first, second] = items.toSorted((one, other) => one.entrant - other.entrant);
  if (!elo || !first || !second) return null;
  const [ahead, behind] = elo.difference < 0 ? [second, first] : [first, second];
  const { difference, margin } = elo;
  const lead = Math.abs(difference).toFixed(1) + (margin === null ? '' : ` ± ${margin.toFixed(1)}`);
  const claim = `${ahead.player.name} is ${lead} Elo ahead of ${behind.player.name}`;
  if (margin === null) return `${claim}, but the games are too few to say how sure that is.`;
  const doubt = Math.abs(difference) > margin ? '' : ' That could still be chance.';
  return `${claim}, with 95% confidence.${doubt}`;
}
