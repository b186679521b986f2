import type { Game } from '../../client/index.js';
import { pathOf } from '../api/seats.js';
import { termsOf } from '../game-terms.js';
import { namesOf } from '../games/board.js';
import { resultOf } from '../sitting/results.js';

/** What a list shows of a game. It is small, so a browser can keep hundreds. */
export type GameRow = Readonly<{
  id: string;
  type: string;
  path: string;
  names: readonly string[];
  /** Rows that an earlier release stored lack it. */
  programSeats?: readonly number[];
  tags: readonly string[];
  /** Those of a game that can still be joined. */
  terms: readonly string[];
  standing: string;
  createdAt: string;
}>;

function standingOf(game: Game): string {
  if (game.status === 'active') return 'Being played';
  if (game.status !== 'waiting') return resultOf(game);
  const open = game.players.filter(({ kind }) => kind === 'open').length;
  const invited = game.players.filter(({ kind }) => kind === 'reserved').map(({ name }) => name);
  const anybody = open === 1 ? 'a player' : `${open} players`;
  return `Waiting for ${[...invited, ...(open > 0 ? [anybody] : [])].join(', ')}`;
}

// A waiting game's terms tell whether it is rated.
const tagsOf = (game: Game): string[] =>
  [
    Boolean(game.tournamentId) && 'Tournament',
    game.rated && game.status !== 'waiting' && 'Rated',
    'wallet' in game && game.wallet === true && 'Wallet',
    game.practice && 'Practice',
  ].filter((tag) => tag !== false);

export const rowOf = (game: Game): GameRow => ({
  id: game.id,
  type: game.type,
  path: game.outcome ? `${pathOf(game)}/replay` : pathOf(game),
  names: namesOf(game),
  programSeats: game.players.filter(({ program }) => program).map(({ seat }) => seat),
  tags: tagsOf(game),
  terms: game.status === 'waiting' ? termsOf(game) : [],
  standing: standingOf(game),
  createdAt: game.createdAt,
});

export const newestFirst = (one: GameRow, other: GameRow): number =>
  Date.parse(other.createdAt) - Date.parse(one.createdAt);

export async function* rowsOf(games: AsyncIterable<Game>): AsyncGenerator<GameRow, void> {
  for await (const game of games) yield rowOf(game);
}
