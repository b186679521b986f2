import { onScopeDispose, ref, shallowRef, type Ref, type ShallowRef } from 'vue';
import type { Entry, Game, GameRef, ParlourClient } from '../../client/index.js';
import { reasonOf } from '../composables/use-action.js';

export type LiveGame = Readonly<{
  game: ShallowRef<Game>;
  /** The latest ones. A replay has them all. */
  entries: ShallowRef<readonly Entry[]>;
  isConnected: Ref<boolean>;
  failure: Ref<string | null>;
  /** Takes a view that came as the answer to a write, unless a later one is already shown. */
  show: (view: Game) => void;
}>;

const LOGGED_ENTRIES = 120;

/** Keeps a game up to date, as the holder of `source` may see it. */
export function useLiveGame(client: ParlourClient, source: GameRef, first: Game): LiveGame {
  const game = shallowRef(first);
  const entries = shallowRef<readonly Entry[]>([]);
  const isConnected = ref(true);
  const failure = ref<string | null>(null);
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());

  function show(view: Game): void {
    if (view.version > game.value.version) game.value = view;
  }

  async function follow(): Promise<void> {
    const after = Math.max(0, first.version - LOGGED_ENTRIES);
    // A stream starts after an entry, so it cannot bring the very first.
    const created = after === 0 ? await client.history(source, { limit: 1 }).next() : undefined;
    if (created?.value) entries.value = [created.value];
    for await (const update of client.follow(source, {
      after,
      signal: leaving.signal,
      onConnection: ({ state }) => (isConnected.value = state === 'connected'),
    })) {
      entries.value = [...entries.value.slice(-LOGGED_ENTRIES), update.entry];
      show(update.game);
    }
    isConnected.value = true;
  }

  follow().catch((error: unknown) => (failure.value = reasonOf(error)));
  return { game, entries, isConnected, failure, show };
}
