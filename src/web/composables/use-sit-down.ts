import { onScopeDispose } from 'vue';
import { useRouter } from 'vue-router';
import type { SeatedGame } from '../../client/index.js';
import { keepSeat } from '../api/seats.js';

/** Keeps a new seat and goes to its game, unless the person has gone elsewhere while waiting for it. */
export function useSitDown(): (game: SeatedGame) => Promise<void> {
  const router = useRouter();
  let isStillHere = true;
  onScopeDispose(() => (isStillHere = false));
  return async (game) => {
    const path = keepSeat(game);
    if (isStillHere) await router.push(path);
  };
}
