import { ref, shallowRef, watchEffect, type Ref, type ShallowRef } from 'vue';
import { reasonOf } from './use-action.js';

export type Paged<Item> = Readonly<{
  items: ShallowRef<readonly Item[]>;
  hasMore: Ref<boolean>;
  isLoading: Ref<boolean>;
  failure: Ref<string | null>;
  more: () => Promise<void>;
}>;

/** One of the client's lists, `size` items at a time. It starts again when what `open` reads changes. */
export function usePaged<Item>(open: () => AsyncIterator<Item, void>, size = 20): Paged<Item> {
  const items = shallowRef<readonly Item[]>([]);
  const hasMore = ref(false);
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
  }

  watchEffect(() => {
    source = open();
    read = [];
    void fill(size);
  });

  return { items, hasMore, isLoading, failure, more: () => fill(items.value.length + size) };
}
