import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';

const ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/i;

type Search = Readonly<{
  typed: Ref<string>;
  text: ComputedRef<string | undefined>;
  /** Where a link or an id was pasted. */
  id: ComputedRef<string | undefined>;
}>;

/** A search field that is kept in the address, so that Back leads to the same search. */
export function useSearch(): Search {
  const router = useRouter();
  const typed = ref(String(useRoute().query.find ?? ''));
  const text = computed(() => typed.value.trim() || undefined);
  const id = computed(() => ID.exec(typed.value)?.[0].toLowerCase());
  // Only a link's id, since the rest of it may be an invitation.
  watch(text, () => router.replace({ query: { find: id.value ?? text.value } }));
  return { typed, text, id };
}

/** A list of the one item that an id finds. */
export async function* only<Item>(find: () => Promise<Item>): AsyncGenerator<Item, void> {
  yield await find();
}
