import { knockoutProgress } from './knockout.js';
import { gamesOf, isBye, scoresOf } from './pairing.js';
import { tieBreaksOf, type TieBreaks } from './tie-breaks.js';
import { bySeed, type TournamentState } from './tournament.js';

/** Counts of games. A Swiss bye counts as won, and 0–0 as lost by both. */
export type GameCounts = { won: number; drawn: number; lost: number };

type Row = Readonly<GameCounts> & TieBreaks & Readonly<{ entrant: number; points: number }>;

/** Entrants who are level in all that ranks them share a rank. */
export type Standing = Row & Readonly<{ rank: number }>;

export const COUNTED_AS = { 1: 'won', 0.5: 'drawn', 0: 'lost' } as const;

export const pointsOf = ({ won, drawn }: GameCounts): number => won + drawn / 2;

/** A row for each entrant, in order of seed. */
function rowsOf(state: TournamentState): Row[] {
  const counts = new Map<number, GameCounts>(
    state.entrants.toSorted(bySeed).map(({ number }) => [number, { won: 0, drawn: 0, lost: 0 }]),
  );
  for (const pairing of state.pairings) {
    const [first, second] = pairing.entrants.map((number) => counts.get(number));
    if (first && isBye(pairing)) first.won += scoresOf(state, pairing)[0] ?? 0;
    for (const { result } of gamesOf(state, pairing)) {
      if (result && first) first[COUNTED_AS[result.scores[0]]]++;
      if (result && second) second[COUNTED_AS[result.scores[1]]]++;
    }
  }
  const points = new Map([...counts].map(([entrant, games]) => [entrant, pointsOf(games)]));
  const tieBreaks = tieBreaksOf(state, points);
  return [...counts].map(([entrant, games]) => ({
    entrant,
    points: pointsOf(games),
    ...games,
    ...tieBreaks(entrant),
  }));
}

/** Sorts the better first, and gives 0 for a shared rank. */
function rankOrder(state: TournamentState): (one: Row, other: Row) => number {
  if (state.format === 'knockout') {
    const progress = knockoutProgress(state);
    return (one, other) => (progress.get(other.entrant) ?? 0) - (progress.get(one.entrant) ?? 0);
  }
  // In a round robin, equal scores have met the same field, so Buchholz cannot part them.
  const usesBuchholz = state.format === 'swiss';
  return (one, other) =>
    other.points - one.points ||
    (usesBuchholz ? other.buchholz - one.buchholz : 0) ||
    other.sonnebornBerger - one.sonnebornBerger ||
    other.won - one.won;
}

/** The table, best first, from every result so far. */
export function standingsOf(state: TournamentState): Standing[] {
  const compare = rankOrder(state);
  const standings: Standing[] = [];
  for (const row of rowsOf(state).sort(compare)) {
    const above = standings.at(-1);
    const rank = above && compare(above, row) === 0 ? above.rank : standings.length + 1;
    standings.push({ rank, ...row });
  }
  return standings;
}

/** The numbers of those who win if the tournament ends now. Nobody wins one in which nothing happened. */
export function winnersOf(state: TournamentState): number[] {
  const standings = standingsOf(state);
  if (standings.every(({ rank, points }) => rank === 1 && points === 0)) return [];
  const leaders = standings.filter(({ rank }) => rank === 1).map(({ entrant }) => entrant);
  if (state.format !== 'knockout') return leaders;
  // Both sides of a final that neither came to are out.
  const progress = knockoutProgress(state);
  return leaders.filter((number) => (progress.get(number) ?? 0) > state.round);
}
