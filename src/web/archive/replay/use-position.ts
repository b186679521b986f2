import {
  computed,
  onScopeDispose,
  ref,
  shallowRef,
  watch,
  type Ref,
  type ShallowRef,
  type WritableComputedRef,
} from 'vue';
import { useRoute, useRouter, type LocationQuery } from 'vue-router';
import type { Game } from '../../../client/index.js';
import { useAction } from '../../composables/use-action.js';
import type { Source } from './source.js';

type Position = Readonly<{
  /** What is asked for. It is held within the game, and at the end it moves on with the game. */
  version: WritableComputedRef<number>;
  /** The game at that version, or at the one before while that is on its way. */
  shown: ShallowRef<Game | undefined>;
  failure: Ref<string | null>;
}>;

// Browsers limit how often an address may change, and a held key would pass that.
const ADDRESS_DELAY_MS = 300;

function versionIn({ version }: LocationQuery): number | undefined {
  return typeof version === 'string' && /^\d+$/.test(version) ? Number(version) : undefined;
}

function useVersionInAddress(): Ref<number | undefined> {
  const route = useRoute();
  const router = useRouter();
  const version = ref(versionIn(route.query));
  let timer: ReturnType<typeof setTimeout> | undefined;
  watch(version, () => {
    clearTimeout(timer);
    timer = setTimeout(
      () => void router.replace({ query: { version: version.value } }),
      ADDRESS_DELAY_MS,
    );
  });
  // Else a late change of the address would call off the way to another page.
  const stopGuarding = router.beforeEach((to, from) => {
    if (to.path !== from.path) clearTimeout(timer);
  });
  onScopeDispose(stopGuarding);
  return version;
}

/** The point of a game that its replay stands at. */
export function usePosition({ client, game }: Source, latest: ShallowRef<Game>): Position {
  const chosen = useVersionInAddress();
  const version = computed({
    get: () => Math.min(chosen.value ?? Infinity, latest.value.version),
    set: (wanted) =>
      (chosen.value = wanted < latest.value.version ? Math.max(wanted, 0) : undefined),
  });
  const shown = shallowRef<Game>();
  const { refusal: failure, run } = useAction();

  // One request at a time, so that dragging the slider skips what it has passed meanwhile.
  async function catchUp(): Promise<void> {
    let asked: number | undefined;
    while (asked !== version.value) {
      asked = version.value;
      shown.value =
        asked === latest.value.version ? latest.value : await client.game(game, { version: asked });
    }
  }

  watch(version, () => run(catchUp), { immediate: true });
  return { version, shown, failure };
}
