import { onScopeDispose, ref, shallowRef, type Ref, type ShallowRef } from 'vue';
import type { Entry, Game } from '../../../client/index.js';
import { reasonOf } from '../../composables/use-action.js';
import type { Source } from './source.js';

type GameRecord = Readonly<{
  latest: ShallowRef<Game>;
  /** Each at the index of its number. A long game's come in parts. */
  entries: ShallowRef<readonly Entry[]>;
  /** Whether the past ones have all come. */
  isRead: Ref<boolean>;
  failure: Ref<string | null>;
}>;

const ENTRIES_AT_ONCE = 500;

/** All of a game's entries, and those that are added while it goes on. */
export function useRecord({ client, game }: Source, first: Game): GameRecord {
  const latest = shallowRef(first);
  const entries = shallowRef<readonly Entry[]>([]);
  const isRead = ref(false);
  const failure = ref<string | null>(null);
  const leaving = new AbortController();
  const { signal } = leaving;
  onScopeDispose(() => leaving.abort());

  async function readPast(): Promise<void> {
    const read: Entry[] = [];
    for await (const entry of client.history(game, { limit: ENTRIES_AT_ONCE })) {
      if (read.push(entry) % ENTRIES_AT_ONCE === 0) entries.value = [...read];
      if (signal.aborted || entry.number === first.version) break;
    }
    entries.value = read;
    isRead.value = true;
  }

  async function follow(): Promise<void> {
    if (first.outcome !== null || signal.aborted) return;
    for await (const update of client.follow(game, {
      after: first.version,
      signal,
      onConnection: ({ state }) =>
        (failure.value = state === 'connected' ? null : 'Connection lost. Trying again…'),
    })) {
      entries.value = [...entries.value, update.entry];
      latest.value = update.game;
    }
  }

  readPast()
    .then(follow)
    .catch((error: unknown) => (failure.value = reasonOf(error)));
  return { latest, entries, isRead, failure };
}
