import {
  computed,
  onScopeDispose,
  ref,
  shallowRef,
  type ComputedRef,
  type Ref,
  type ShallowRef,
} from 'vue';
import {
  ParlourError,
  type Entry,
  type Game,
  type GameRef,
  type ParlourClient,
} from '../../client/index.js';
import { reasonOf } from '../composables/use-action.js';
import { useCatchingUp } from './use-catching-up.js';

type LiveGame = Readonly<{
  game: ShallowRef<Game>;
  /** The latest ones. A replay has them all. */
  entries: ShallowRef<readonly Entry[]>;
  isConnected: Ref<boolean>;
  failure: Ref<string | null>;
  isRemoved: ComputedRef<boolean>;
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
  const isMissing = ref(false);
  const leaving = new AbortController();
  onScopeDispose(() => leaving.abort());

  function show(view: Game): void {
    if (view.version > game.value.version) game.value = view;
  }

  useCatchingUp(game, isConnected, async () => {
    const view = await client.game(source);
    // The same version may have a later deadline.
    if (view.version >= game.value.version) game.value = view;
  });

  // A stream starts after an entry, so it cannot bring the very first. Its names and cards are
  // not known until every seat is taken.
  async function logCreation(): Promise<void> {
    const { value: created } = await client.history(source, { limit: 1 }).next();
    if (created) entries.value = [created, ...entries.value];
  }

  async function follow(): Promise<void> {
    const after = Math.max(0, first.version - LOGGED_ENTRIES);
    let isWaiting = first.status === 'waiting';
    if (after === 0 && !isWaiting) await logCreation();
    for await (const update of client.follow(source, {
      after,
      signal: leaving.signal,
      onConnection: ({ state }) => (isConnected.value = state === 'connected'),
    })) {
      entries.value = [...entries.value.slice(-LOGGED_ENTRIES), update.entry];
      show(update.game);
      if (!isWaiting || update.game.status === 'waiting') continue;
      isWaiting = false;
      await logCreation();
    }
    isConnected.value = true;
  }

  follow().catch((error: unknown) => {
    failure.value = reasonOf(error);
    isMissing.value = error instanceof ParlourError && error.status === 404;
  });
  // The entry that tells of a removal may be deleted before the stream has sent it.
  const isRemoved = computed(
    () =>
      isMissing.value ||
      (game.value.status === 'abandoned' && game.value.outcome?.reason === 'removed'),
  );
  return { game, entries, isConnected, failure, isRemoved, show };
}
