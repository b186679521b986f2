import { ref, watch, type Ref } from 'vue';

/** Whether `condition` has held for `ms` without a break. */
export function useLasting(condition: Readonly<Ref<boolean>>, ms: number): Readonly<Ref<boolean>> {
  const hasLasted = ref(false);
  watch(condition, (holds, _earlier, onCleanup) => {
    hasLasted.value = false;
    if (!holds) return;
    const timer = setTimeout(() => (hasLasted.value = true), ms);
    onCleanup(() => clearTimeout(timer));
  });
  return hasLasted;
}
