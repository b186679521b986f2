import { computed, type ComputedRef, type Ref } from 'vue';
import type { Game } from '../../client/index.js';
import { useLasting } from './use-lasting.js';
import { usePresence } from './use-presence.js';

// Longer than from one report to the next, so that a reload or a late arrival is no absence.
const AWAY_AFTER_MS = 7000;

/** The people at other screens who are still in the game, but do not have it open. */
export function useAwaySeats(
  game: Readonly<Ref<Game>>,
  heldSeats: readonly number[],
): ComputedRef<readonly number[]> {
  const present = usePresence(game, heldSeats);
  const missing = computed(() => {
    if (present.value === null || game.value.status !== 'active') return [];
    const here = [...present.value, ...heldSeats];
    return game.value.players
      .filter(({ seat, kind, hasLeft }) => kind !== 'bot' && !hasLeft && !here.includes(seat))
      .map(({ seat }) => seat);
  });
  const hasLasted = useLasting(
    computed(() => missing.value.length > 0),
    AWAY_AFTER_MS,
  );
  return computed(() => (hasLasted.value ? missing.value : []));
}
