import { computed, ref, shallowRef, watchEffect, type Ref, type ShallowRef } from 'vue';
import type { Tournament } from '../../client/index.js';
import { invitationTo } from '../api/private-links.js';
import { client } from '../api/session.js';
import { keepGamesOf, tokensOf } from '../api/tournaments.js';
import { reasonOf } from '../composables/use-action.js';
import { isNotFound } from '../composables/use-loaded.js';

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
  const invitation = computed(() => invitationTo(id));

  /** The organiser's token opens a private one that is over, but is not whom this browser plays as. */
  async function follow(signal: AbortSignal, organiserToken?: string): Promise<void> {
    const views = client.value.tournaments.follow(
      { id, token: organiserToken ?? token.value, invitation: invitation.value },
      { signal, onConnection: ({ state }) => (isConnected.value = state === 'connected') },
    );
    for await (const seen of views) {
      const view = organiserToken === undefined ? seen : { ...seen, you: undefined };
      isMissing.value = false;
      keepGamesOf(view);
      tournament.value = view;
      refusal.value = null;
    }
  }

  // Joining, or signing in or out, starts it again.
  watchEffect((onCleanup) => {
    const leaving = new AbortController();
    onCleanup(() => leaving.abort());
    follow(leaving.signal)
      .catch((error: unknown) => {
        const { organiserToken } = tokensOf(id);
        if (!isNotFound(error) || organiserToken === undefined) throw error;
        return follow(leaving.signal, organiserToken);
      })
      .catch((error: unknown) => {
        if (leaving.signal.aborted) return;
        refusal.value = reasonOf(error);
        isMissing.value = isNotFound(error);
      });
  });

  const failure = computed(
    () => refusal.value ?? (isConnected.value ? null : 'Connection lost. Trying again…'),
  );
  return { tournament, failure, isMissing };
}
