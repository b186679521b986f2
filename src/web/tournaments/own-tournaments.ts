import { ParlourError, type Tournament } from '../../client/index.js';
import { client, session } from '../api/session.js';
import { keptTournaments, readerRefOf } from '../api/tournaments.js';

function unlessGone(error: unknown): null {
  if (error instanceof ParlourError && error.status === 404) return null;
  throw error;
}

/** Those that are not over come first. No route lists a guest's, so each is asked for alone. */
export async function* ownTournaments(): AsyncGenerator<Tournament, void> {
  const kept = keptTournaments.value;
  const stages = [
    { guests: kept.filter(({ isOver }) => !isOver), statuses: ['running', 'open'] },
    { guests: kept.filter(({ isOver }) => isOver), statuses: ['finished', 'cancelled'] },
  ] as const;
  for (const { guests, statuses } of stages) {
    for (const { id } of guests) {
      const tournament = await client.value.tournaments.get(readerRefOf(id)).catch(unlessGone);
      if (tournament !== null) yield tournament;
    }
    for (const status of session.value ? statuses : []) {
      for await (const tournament of client.value.tournaments.list({ mine: true, status }))
        if (!kept.some(({ id }) => id === tournament.id)) yield tournament;
    }
  }
}
