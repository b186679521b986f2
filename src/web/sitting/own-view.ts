import type { Game } from '../../client/index.js';
import { guestGameIds, keepToken, refOf } from '../api/seats.js';
import { client } from '../api/session.js';
import { tokensOf } from '../api/tournaments.js';

/** A game from this browser's seats. A link may lead to a tournament's game before a poll finds it. */
export async function ownViewOf(id: string): Promise<Game> {
  const game = await client.value.game(refOf(id));
  if (!game.tournamentId || game.you !== null || guestGameIds.value.has(id)) return game;
  const { entrantToken: token } = tokensOf(game.tournamentId);
  if (token === undefined) return game;
  const seated = await client.value.game({ id, token });
  if (seated.you === null) return game;
  keepToken(id, token);
  return seated;
}
