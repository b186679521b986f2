import type { Game } from '../../../client/index.js';
import { rowOf, type GameRow } from '../../archive/game-row.js';
import { adminGamePath } from '../routes.js';

/** Rows that lead to a game's admin page. */
export async function* adminRowsOf(games: AsyncIterable<Game>): AsyncGenerator<GameRow, void> {
  for await (const game of games) yield { ...rowOf(game), path: adminGamePath(game.id) };
}
