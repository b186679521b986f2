// A tournament makes its games by itself, so a guest's are found by asking it.
import { ParlourError } from '../../client/index.js';
import { anonymous } from '../api/session.js';
import { entrantRefOf, keepGamesOf, keptTournaments, noteOver } from '../api/tournaments.js';

const MOST_ASKED_IN_A_POLL = 3;

const askedAt = new Map<string, number>();

async function ask(id: string): Promise<void> {
  askedAt.set(id, performance.now());
  try {
    keepGamesOf(await anonymous.tournaments.get(entrantRefOf(id)));
  } catch (error) {
    if (!(error instanceof ParlourError && [401, 403, 404].includes(error.status))) throw error;
    noteOver(id);
  }
}

/** Asks for the few that were not asked for the longest. */
export async function pollGuestTournaments(): Promise<void> {
  const ids = keptTournaments.value
    .filter(({ entrantToken, isOver }) => entrantToken !== undefined && !isOver)
    .map(({ id }) => id)
    .toSorted((one, other) => (askedAt.get(one) ?? 0) - (askedAt.get(other) ?? 0));
  for (const id of ids.slice(0, MOST_ASKED_IN_A_POLL)) await ask(id);
}
