// Short requests rather than a stream: over HTTP/1.1 a browser has six connections for all its tabs,
// and a table holds two.
import { onScopeDispose, ref, watch, type Ref } from 'vue';
import { session } from '../api/session.js';
import { stored } from '../api/stored.js';
import { reasonOf } from '../composables/use-action.js';
import { pollAccountGames } from './account-games.js';
import { pollGuestGames } from './guest-games.js';
import { pollGuestTournaments } from './guest-tournaments.js';

const POLL_MS = 5_000;
const HIDDEN_POLL_MS = 20_000;
// A timer may fire a little early.
const LEEWAY_MS = 250;

/** Shared, so that one tab's poll serves them all. */
const polledAt = stored('polled-at', 0);

export const pollFailure: Ref<string | null> = ref(null);

let underWay: Promise<void> | undefined;

async function askServer(): Promise<void> {
  polledAt.value = Date.now();
  try {
    await pollAccountGames();
    await pollGuestTournaments();
    await pollGuestGames();
    pollFailure.value = null;
  } catch (error) {
    pollFailure.value = reasonOf(error);
  }
}

export const poll = (): Promise<void> =>
  (underWay ??= askServer().finally(() => (underWay = undefined)));

function pollIfDue(): void {
  const pauseMs = document.hidden ? HIDDEN_POLL_MS : POLL_MS;
  // The device's clock may have been put back.
  if (Math.abs(Date.now() - polledAt.value) >= pauseMs - LEEWAY_MS) void poll();
}

/** Keeps one's games up to date for as long as the caller is shown. */
export function usePolling(): void {
  const timer = setInterval(pollIfDue, POLL_MS);
  document.addEventListener('visibilitychange', pollIfDue);
  onScopeDispose(() => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', pollIfDue);
  });
  watch(() => session.value?.player.id, poll);
  pollIfDue();
}
