import { watch } from 'vue';
import type { Entrant, Standings, Tournament, TournamentRound } from '../../client/index.js';
import { client } from '../api/session.js';
import { isOver, readerRefOf } from '../api/tournaments.js';
import { useRefreshed } from './use-refreshed.js';

export type Details = Readonly<{
  entrants: readonly Entrant[];
  /** Left out before the start, as is the round. */
  standings?: Standings;
  round?: TournamentRound;
}>;

async function detailsOf({ id, round: number }: Tournament): Promise<Details> {
  const [{ tournaments }, ref] = [client.value, readerRefOf(id)];
  if (number === 0) return { entrants: await tournaments.entrants(ref) };
  const [standings, round] = await Promise.all([
    tournaments.standings(ref),
    tournaments.round(ref, number),
  ]);
  const entrants = standings.items
    .map(({ entrant, player, status }) => ({ number: entrant, player, status, rating: null }))
    .toSorted((one, other) => one.number - other.number);
  return { entrants, standings, round };
}

/** Who plays, how they stand, and the latest round. */
export function useDetails(
  tournament: () => Tournament,
  onRemoved: () => void,
): ReturnType<typeof useRefreshed<Details>> {
  const details = useRefreshed(
    () => tournament().version,
    () => detailsOf(tournament()),
  );
  // A removal first cancels the tournament, and from then on nothing else follows it.
  watch(() => details.isMissing.value && isOver(tournament()), onRemoved);
  return details;
}
