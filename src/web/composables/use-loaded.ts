import { ref, shallowRef, watchEffect, type Ref, type ShallowRef } from 'vue';
import { ParlourError } from '../../client/index.js';
import { reasonOf } from './use-action.js';

export type Loaded<Value> = Readonly<{
  /** Undefined until the first load is done. */
  data: ShallowRef<Value | undefined>;
  failure: Ref<string | null>;
  isMissing: Ref<boolean>;
  reload: () => void;
}>;

/** Loads again whenever something that `load` reads before its first `await` changes. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const data = shallowRef<Value>();
  const failure = ref<string | null>(null);
  const isMissing = ref(false);
  const asked = ref(0);

  watchEffect((onCleanup) => {
    void asked.value;
    let isLatest = true;
    onCleanup(() => (isLatest = false));
    load().then(
      (value) => {
        if (!isLatest) return;
        data.value = value;
        failure.value = null;
        isMissing.value = false;
      },
      (error: unknown) => {
        if (!isLatest) return;
        failure.value = reasonOf(error);
        isMissing.value = error instanceof ParlourError && error.status === 404;
      },
    );
  });

  return { data, failure, isMissing, reload: () => void (asked.value += 1) };
}
