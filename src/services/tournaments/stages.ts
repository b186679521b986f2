// The additions that take a tournament from one stage to the next.
import { pairsByResults } from '../../domain/tournaments/next-round.js';
import { roundCount } from '../../domain/tournaments/plan.js';
import { isWithdrawn, type Plan } from '../../domain/tournaments/tournament.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { accountUntieWrite, statusWrite } from '../../store/tournaments/tournaments.js';
import type { PairingThread } from './pairing-thread.js';
import type { Addition } from './recorder.js';
import type { Tournament } from './tournament.js';

/** By player. One who has no rating in this game type is left out. */
export async function ratingsIn(
  ratingReads: RatingReads,
  type: string,
  playerIds: readonly string[],
): Promise<Map<string, number>> {
  const all = await ratingReads.of(playerIds);
  return new Map(all.filter((one) => one.type === type).map((one) => [one.playerId, one.rating]));
}

/** It fixes the seeds and the number of rounds. The director pairs the first round. */
export async function startOf(
  ratingReads: RatingReads,
  { id, record, entrants }: Tournament,
  plan: Plan,
): Promise<Addition> {
  const playerIds = entrants.map(({ player }) => player.id);
  const byPlayer = await ratingsIn(ratingReads, record.type, playerIds);
  const ratings: Record<number, number> = {};
  for (const { number, player } of entrants) {
    const rating = byPlayer.get(player.id);
    if (rating !== undefined) ratings[number] = rating;
  }
  return {
    lines: [{ kind: 'started', rounds: roundCount(plan, entrants.length), ratings }],
    also: statusWrite(id, 'running'),
  };
}

export const endOf = (tournament: Tournament, status: 'finished' | 'cancelled'): Addition => ({
  lines: [{ kind: 'ended', status }],
  also: statusWrite(tournament.id, status),
  notice: {
    type: 'tournament.ended',
    round: tournament.log.round,
    to: tournament.accountsWith(tournament.entrants),
  },
});

/** The next round, or the end if there is none. */
export async function sequelOf(
  pairingThread: PairingThread,
  tournament: Tournament,
): Promise<Addition> {
  const { log } = tournament;
  const state = log.toState({ withPairings: pairsByResults(log.plan.format) });
  const pairings = await pairingThread.pair(state);
  if (pairings.length === 0) return endOf(tournament, 'finished');
  const round = log.round + 1;
  const to = tournament.accountsWith(tournament.entrants.filter((one) => !isWithdrawn(one)));
  return {
    lines: [{ kind: 'round', round, pairings }],
    notice: { type: 'tournament.round-started', round, to },
  };
}

/** Before the start, an account with no other part in the tournament also loses it from its list. */
export function withdrawalOf(tournament: Tournament, numbers: readonly number[]): Addition {
  const lines = numbers.map((entrant) => ({ kind: 'withdrawn', entrant }) as const);
  if (tournament.log.status !== 'open') return { lines };
  const { id, entrants } = tournament;
  const staying = tournament.accountsWith(entrants.filter((one) => !numbers.includes(one.number)));
  const leaving = [...tournament.accountsWith(entrants)].filter((one) => !staying.has(one));
  return { lines, also: leaving.flatMap((accountId) => accountUntieWrite(id, accountId)) };
}

/** The numbers of those still in who have been deleted, erased or banned. */
export const goneFrom = ({ log, entrants, people }: Tournament): number[] =>
  (log.isOver ? [] : entrants)
    .filter((entrant) => people.isGone(entrant.player) && !isWithdrawn(entrant))
    .map(({ number }) => number);
