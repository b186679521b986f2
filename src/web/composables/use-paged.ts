import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { reasonOf } from './use-action.js';
import { keptForReturn } from './kept-for-return.js';

export type Paged<Item> = Readonly<{
  items: ShallowRef<readonly Item[]>;
  hasMore: Ref<boolean>;
  isLoading: Ref<boolean>;
  failure: Ref<string | null>;
  more: () => Promise<void>;
  /** Reads as many items afresh as are shown. */
  reload: () => Promise<void>;
}>;

/** `name` tells the list from the others on its page. */
type Options = Readonly<{ name: string; size?: number }>;

/**
 * One of the client's lists, `size` items at a time. It starts again when what `open` reads changes.
 * After Back it shows at once what it showed before, and then brings that up to date.
 */
export function usePaged<Item>(
  open: () => AsyncIterator<Item, void>,
  { name, size = 20 }: Options,
): Paged<Item> {
  const kept = keptForReturn<Readonly<{ items: readonly Item[]; hasMore: boolean }>>(name);
  const items = shallowRef(kept.earlier?.items ?? []);
  const hasMore = ref(kept.earlier?.hasMore ?? false);
  const isLoading = ref(false);
  const failure = ref<string | null>(null);
  let source: AsyncIterator<Item, void>;
  // One item is read ahead, to know whether there are more.
  let read: Item[] = [];

  async function fill(count: number): Promise<void> {
    const [from, into] = [source, read];
    isLoading.value = true;
    let cause: string | null = null;
    try {
      while (into.length <= count) {
        const next = await from.next();
        if (next.done) break;
        into.push(next.value);
      }
    } catch (error) {
      cause = reasonOf(error);
    }
    if (from !== source) return;
    items.value = into.slice(0, count);
    hasMore.value = into.length > count;
    failure.value = cause;
    isLoading.value = false;
    kept.keep({ items: items.value, hasMore: hasMore.value });
  }

  function start(from: AsyncIterator<Item, void>, count: number): Promise<void> {
    source = from;
    read = [];
    return fill(Math.max(size, count));
  }

  watch(open, (from, earlier) => start(from, earlier ? size : items.value.length), {
    immediate: true,
  });

  return {
    items,
    hasMore,
    isLoading,
    failure,
    more: () => fill(items.value.length + size),
    reload: () => start(open(), items.value.length),
  };
}
