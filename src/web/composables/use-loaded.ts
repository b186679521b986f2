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

export const isNotFound = (error: unknown): boolean =>
  error instanceof ParlourError && error.status === 404;

/** Loads again whenever something that `load` reads before its first `await` changes. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const data = shallowRef<Value>();
  const failure = ref<string | null>(null);
  const isMissing = ref(false);

  let loads = 0;

  function reload(): void {
    const number = (loads += 1);
    load().then(
      (value) => {
        if (number !== loads) return;
        data.value = value;
        failure.value = null;
        isMissing.value = false;
      },
      (error: unknown) => {
        if (number !== loads) return;
        failure.value = reasonOf(error);
        isMissing.value = isNotFound(error);
      },
    );
  }

  watchEffect(reload);
  return { data, failure, isMissing, reload };
}
