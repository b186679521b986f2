import { computed, ref, shallowRef, watchEffect, type Ref, type ShallowRef } from 'vue';
import { ParlourError, type Tournament } from '../../client/index.js';
import { client } from '../api/session.js';
import { keepGamesOf, tokensOf } from '../api/tournaments.js';
import { reasonOf } from '../composables/use-action.js';

type LiveTournament = Readonly<{
  tournament: ShallowRef<Tournament | undefined>;
  failure: Readonly<Ref<string | null>>;
  isMissing: Ref<boolean>;
}>;

/** Keeps a tournament up to date, as whoever this browser plays as may see it. */
export function useTournament(id: string): LiveTournament {
  const tournament = shallowRef<Tournament>();
  const refusal = ref<string | null>(null);
  const isConnected = ref(true);
  const isMissing = ref(false);
  const token = computed(() => tokensOf(id).entrantToken);

  async function follow(signal: AbortSignal): Promise<void> {
    const views = client.value.tournaments.follow(
      { id, token: token.value },
      { signal, onConnection: ({ state }) => (isConnected.value = state === 'connected') },
    );
    for await (const view of views) {
      keepGamesOf(view);
      tournament.value = view;
      refusal.value = null;
    }
  }

  // Joining, or signing in or out, starts it again.
  watchEffect((onCleanup) => {
    const leaving = new AbortController();
    onCleanup(() => leaving.abort());
    follow(leaving.signal).catch((error: unknown) => {
      if (leaving.signal.aborted) return;
      refusal.value = reasonOf(error);
      isMissing.value = error instanceof ParlourError && error.status === 404;
    });
  });

  const failure = computed(
    () => refusal.value ?? (isConnected.value ? null : 'Connection lost. Trying again…'),
  );
  return { tournament, failure, isMissing };
}
