import { shallowRef, watch, type ShallowRef } from 'vue';
import { PREFIX } from './root.js';

function read<Value>(key: string, fallback: Value): Value {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** A value that outlasts a reload and is shared between tabs, where the browser allows storage. */
export function stored<Value>(name: string, fallback: Value): ShallowRef<Value> {
  // Servers under two prefixes share an origin, but not their tokens.
  const key = `parlour${PREFIX}.${name}`;
  const value = shallowRef(read(key, fallback)) as ShallowRef<Value>;
  // Writing back what another tab stored could undo its next write.
  let isFromElsewhere = false;
  watch(
    value,
    (latest) => {
      if (isFromElsewhere) return;
      try {
        localStorage.setItem(key, JSON.stringify(latest));
      } catch {
        // It is then kept for as long as the page is.
      }
    },
    { flush: 'sync' },
  );
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    isFromElsewhere = true;
    value.value = read(key, fallback);
    isFromElsewhere = false;
  });
  return value;
}
