// What a page showed, for when Back or Forward leads to it again.
import { watch } from 'vue';
import { session } from '../api/session.js';

type Kept<Value> = Readonly<{ earlier: Value | undefined; keep: (value: Value) => void }>;

const MOST_KEPT = 30;

const values = new Map<string, unknown>();

// Some of it is an account's own.
watch(
  () => session.value?.player.id,
  () => values.clear(),
);

/** Marks this entry of the browser's history. The router keeps the mark, and a new entry has none. */
function visitId(): number {
  const state = history.state as Readonly<{ visitId?: number }> | null;
  if (state?.visitId !== undefined) return state.visitId;
  const id = Math.random();
  history.replaceState({ ...state, visitId: id }, '');
  return id;
}

export function keptForReturn<Value>(name: string): Kept<Value> {
  const key = `${visitId()} ${location.pathname} ${name}`;
  return {
    earlier: values.get(key) as Value | undefined,
    keep(value) {
      values.delete(key);
      values.set(key, value);
      for (const oldest of [...values.keys()].slice(0, -MOST_KEPT)) values.delete(oldest);
    },
  };
}
