import { onScopeDispose, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { reasonOf } from '../composables/use-action.js';
import { isNotFound } from '../composables/use-loaded.js';

type Refreshed<Value> = Readonly<{
  data: ShallowRef<Value | undefined>;
  failure: Ref<string | null>;
  isMissing: Ref<boolean>;
}>;

const LEAST_REST_MS = 500;
const REST_AFTER_FAILURE_MS = 3_000;
/** So that a large table takes at most a fifth of the time. */
const REST_PER_LOAD = 4;

/**
 * Loads again after `version` has changed. Bots finish many games a second, so it loads one at a
 * time and then rests. A load that fails is tried again.
 */
export function useRefreshed<Value>(
  version: () => unknown,
  load: () => Promise<Value>,
): Refreshed<Value> {
  const data = shallowRef<Value>();
  const failure = ref<string | null>(null);
  const isMissing = ref(false);
  let isStale = false;
  let isWorking = false;
  let isShown = true;
  onScopeDispose(() => (isShown = false));

  /** Gives how long to rest. */
  async function loadOnce(): Promise<number> {
    const startedAt = performance.now();
    isStale = false;
    try {
      data.value = await load();
      failure.value = null;
      isMissing.value = false;
      return Math.max(LEAST_REST_MS, REST_PER_LOAD * (performance.now() - startedAt));
    } catch (error) {
      failure.value = reasonOf(error);
      isMissing.value = isNotFound(error);
      isStale = true;
      return REST_AFTER_FAILURE_MS;
    }
  }

  async function work(): Promise<void> {
    isWorking = isStale && isShown;
    if (isWorking) setTimeout(() => void work(), await loadOnce());
  }

  watch(
    version,
    () => {
      isStale = true;
      if (!isWorking) void work();
    },
    { immediate: true },
  );
  return { data, failure, isMissing };
}
