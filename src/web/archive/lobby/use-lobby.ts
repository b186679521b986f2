import { onScopeDispose } from 'vue';
import type { Game } from '../../../client/index.js';
import { anonymous } from '../../api/session.js';
import { useLoaded, type Loaded } from '../../composables/use-loaded.js';

type Lobby = Readonly<Record<'waiting' | 'active', readonly Game[]>>;

export const MOST_LISTED = 12;

const POLL_MS = 5_000;

async function latest(status: 'waiting' | 'active'): Promise<Game[]> {
  const games: Game[] = [];
  for await (const game of anonymous.games({ status, limit: MOST_LISTED })) {
    if (games.push(game) === MOST_LISTED) break;
  }
  return games;
}

/** The games that can be joined or watched. It rests while the tab is hidden. */
export function useLobby(): Loaded<Lobby> {
  let isAsking = false;

  const lobby = useLoaded(async () => {
    isAsking = true;
    const [waiting, active] = await Promise.all([latest('waiting'), latest('active')]).finally(
      () => (isAsking = false),
    );
    return { waiting, active };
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
