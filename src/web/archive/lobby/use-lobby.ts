import { onScopeDispose } from 'vue';
import { ParlourError, type Game } from '../../../client/index.js';
import { ownGameIds, refOf } from '../../api/seats.js';
import { anonymous, client } from '../../api/session.js';
import { useLoaded, type Loaded } from '../../composables/use-loaded.js';

type Lobby = Readonly<Record<'own' | 'waiting' | 'active', readonly Game[]>>;

export const MOST_LISTED = 12;

const OWN_GAMES_ASKED = 8;
const POLL_MS = 5_000;

async function latest(status: 'waiting' | 'active'): Promise<Game[]> {
  const games: Game[] = [];
  for await (const game of anonymous.games({ status, limit: MOST_LISTED })) {
    if (games.push(game) === MOST_LISTED) break;
  }
  return games;
}

/** The games that can be joined, watched or taken up again. It rests while the tab is hidden. */
export function useLobby(): Loaded<Lobby> {
  // These cannot be taken up again, so they are asked for only once.
  const closedIds = new Set<string>();
  let isAsking = false;

  async function unfinished(id: string): Promise<Game[]> {
    if (closedIds.has(id)) return [];
    try {
      const game = await client.value.game(refOf(id));
      if (game.outcome === null && game.you !== null) return [game];
    } catch (error) {
      const isGone = error instanceof ParlourError && [401, 403, 404].includes(error.status);
      if (!isGone) throw error;
    }
    closedIds.add(id);
    return [];
  }

  const lobby = useLoaded(async () => {
    isAsking = true;
    const [waiting, active, ...own] = await Promise.all([
      latest('waiting'),
      latest('active'),
      ...ownGameIds().slice(0, OWN_GAMES_ASKED).map(unfinished),
    ]).finally(() => (isAsking = false));
    return { own: own.flat(), waiting, active };
  });

  function refresh(): void {
    if (!document.hidden && !isAsking) lobby.reload();
  }

  const timer = setInterval(refresh, POLL_MS);
  document.addEventListener('visibilitychange', refresh);
  onScopeDispose(() => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refresh);
  });
  return lobby;
}
