import { z } from 'zod';
import type { Catalog } from '../../domain/core/catalog.js';
import type { Game } from '../../domain/core/game.js';
import { nameKey } from '../../domain/core/player.js';
import { viewGame, type GameView } from '../../domain/core/view.js';
import type { GameFilter, GameSearch } from '../../store/archive/game-search.js';
import type { GameReads } from '../../store/core/game-reads.js';
import type { PlayerReads } from '../../store/standings/player-reads.js';
import { idBoundary } from '../core/game-ids.js';
import type { Monitor } from '../core/monitor.js';
import { Cursors, type Page, type PageRequest } from '../core/paging.js';
import { invalidField } from '../core/problem.js';

export type GameQuery = Pick<GameFilter, 'type' | 'status' | 'result' | 'practice'> &
  Readonly<{
    player?: string;
    playerId?: string;
    /** When the game was created. Both ends are included. */
    from?: number;
    to?: number;
  }>;

type Needs = Readonly<{
  catalog: Catalog;
  gameReads: GameReads;
  gameSearch: GameSearch;
  playerReads: PlayerReads;
  monitor: Monitor;
}>;

const CURSORS = new Cursors('games', z.uuid());

async function playerIdsOf(
  playerReads: PlayerReads,
  { player, playerId }: GameQuery,
): Promise<string[] | undefined> {
  if (player === undefined) return playerId === undefined ? undefined : [playerId];
  const named = await playerReads.idsNamed(nameKey(player));
  return named.filter((id) => id === (playerId ?? id));
}

/** Null where the game's rules throw, so that one faulty game does not take its page with it. */
function spectatorView({ catalog, monitor }: Needs, game: Game): GameView | null {
  try {
    return viewGame(catalog.rulesToShow(game), game, null);
  } catch (error) {
    monitor.emit('fault', error, game.id);
    return null;
  }
}

/** Spectators' views of the listed games, newest first. */
export async function listGames(
  needs: Needs,
  query: GameQuery,
  page: PageRequest,
): Promise<Page<GameView>> {
  const { gameReads, gameSearch, playerReads } = needs;
  const { type, status, result, practice, from, to } = query;
  if (from !== undefined && to !== undefined && from > to)
    throw invalidField('from', 'This is later than "to".');

  const upperBounds = [CURSORS.read(page), to === undefined ? null : idBoundary(to + 1)];
  const filter: GameFilter = {
    type,
    status,
    result,
    practice,
    playerIds: await playerIdsOf(playerReads, query),
    minId: from === undefined ? undefined : idBoundary(from),
    belowId: upperBounds.filter((bound) => bound !== null).sort()[0],
  };
  const { items, nextCursor } = CURSORS.page(
    await gameSearch.ids(filter, page.limit + 1),
    page,
    (id) => id,
  );
  const games = await gameReads.byIds(items);
  return { items: games.flatMap((game) => spectatorView(needs, game) ?? []), nextCursor };
}
