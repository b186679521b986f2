import { accountOf, type Participant } from '../../domain/core/game.js';
import { storedPlayerOf } from '../../domain/tournaments/log/lines.js';
import type { Entrant } from '../../domain/tournaments/tournament.js';
import { playerStatement } from '../../store/core/seat-writes.js';
import type { RatingReads } from '../../store/standings/ratings.js';
import { accountTieWrite, type TournamentRecord } from '../../store/tournaments/tournaments.js';
import type { Sanctions } from '../core/sanctions.js';
import type { Addition } from './recorder.js';
import { ratingsIn } from './stages.js';

export type Newcomer = Omit<Entrant, 'rating'> &
  Readonly<{ participant: Participant; holder: number }>;

type Needs = Readonly<{ ratingReads: RatingReads; sanctions: Sanctions; now: () => number }>;

/** What enters them in a tournament. */
export async function entryOf(
  { ratingReads, sanctions, now }: Needs,
  { id, type, visibility }: TournamentRecord,
  newcomers: readonly Newcomer[],
): Promise<Addition> {
  const participants = newcomers.map(({ participant }) => participant);
  for (const participant of participants) sanctions.requireSeatable(participant);
  const playerIds = participants.map((participant) => participant.id);
  const ratings = await ratingsIn(ratingReads, type, playerIds);
  const entrants = newcomers.map(({ number, status, holder, participant }) => ({
    number,
    status,
    holder,
    player: storedPlayerOf(participant),
    rating: ratings.get(participant.id) ?? null,
  }));
  const accountIds = participants.flatMap((participant) => accountOf(participant) ?? []);
  return {
    lines: [{ kind: 'entered', entrants }],
    also: [
      ...participants.map((participant) => playerStatement(participant, now(), visibility)),
      ...accountTieWrite(id, accountIds),
    ],
  };
}
