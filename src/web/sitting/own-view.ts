import type { Game } from '../../client/index.js';
import { invitationTo } from '../api/private-links.js';
import { guestGameIds, keepToken, refOf, watchingTokens } from '../api/seats.js';
import { client } from '../api/session.js';
import { keptTournaments, readerRefOf, tokensOf } from '../api/tournaments.js';
import { isNotFound } from '../composables/use-loaded.js';

const MOST_TOURNAMENTS_TRIED = 5;

/** A private tournament's game does not say whose it is until it is shown that tournament's token. */
async function findGame(id: string): Promise<Game> {
  try {
    return await client.value.game(refOf(id));
  } catch (error) {
    if (!isNotFound(error)) throw error;
    const candidates = keptTournaments.value.filter((one) => invitationTo(one.id) !== undefined);
    for (const tournament of candidates.slice(0, MOST_TOURNAMENTS_TRIED)) {
      const { token } = readerRefOf(tournament.id);
      const game = await client.value.game({ id, token }).catch(() => null);
      if (game === null || token === undefined) continue;
      watchingTokens.set(id, token);
      return game;
    }
    throw error;
  }
}

/** A game from this browser's seats. A link may lead to a tournament's game before a poll finds it. */
export async function ownViewOf(id: string): Promise<Game> {
  const game = await findGame(id);
  const isSettled = game.you !== null && !watchingTokens.has(id);
  if (!game.tournamentId || isSettled || guestGameIds.value.has(id)) return game;
  const { entrantToken: token } = tokensOf(game.tournamentId);
  if (token === undefined) return game;
  const seated = await client.value.game({ id, token });
  if (seated.you === null) return game;
  keepToken(id, token);
  return seated;
}
