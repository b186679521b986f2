import type { Catalog } from '../../domain/core/catalog.js';
import { unchanged } from '../../domain/core/entries.js';
import { isWaiting } from '../../domain/core/game.js';
import { MAX_WAIT_MS } from '../../domain/core/seating.js';
import { abandon } from '../../domain/core/turns.js';
import type { LobbyReads } from '../../store/lobby/lobby.js';
import type { Games } from '../core/games.js';
import type { Monitor } from '../core/monitor.js';
import { unlessGone } from '../core/problem.js';
import { entryContextOf } from '../core/write-context.js';

type Needs = Readonly<{
  catalog: Catalog;
  games: Games;
  lobbyReads: LobbyReads;
  monitor: Monitor;
  now: () => number;
}>;

async function expire({ catalog, games, now }: Needs, gameId: string): Promise<void> {
  await games.change(gameId, (game) => {
    const isIdle = isWaiting(game) && game.updatedAt + MAX_WAIT_MS <= now();
    if (!isIdle) return { change: unchanged(game) };
    const rules = catalog.rulesToShow(game);
    return { change: abandon(rules, game, 'expired', entryContextOf(game, now())) };
  });
}

/** Abandons some of the games that nobody has joined for a day, and tells whether there were any. */
export async function expireIdleGames(needs: Needs): Promise<boolean> {
  const { catalog, lobbyReads, monitor, now } = needs;
  const idle = await lobbyReads.idleSince(now() - MAX_WAIT_MS, catalog.names);
  const results = await Promise.allSettled(idle.map((gameId) => unlessGone(expire(needs, gameId))));
  results.forEach((result, index) => {
    if (result.status === 'rejected') monitor.emit('fault', result.reason, idle[index]);
  });
  return results.some(({ status }) => status === 'fulfilled');
}
