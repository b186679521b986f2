import { ref, watchEffect } from 'vue';

const page = ref<string>();
const count = ref(0);

watchEffect(() => {
  const title = [page.value, 'Parlour'].filter(Boolean).join(' · ');
  document.title = count.value > 0 ? `(${count.value}) ${title}` : title;
});

export function useTitle(title: () => string | undefined): void {
  watchEffect(() => (page.value = title()));
}

/** Puts a number before the title of every page, unless it is 0. */
export function useTitleCount(latest: () => number): void {
  watchEffect(() => (count.value = latest()));
}
