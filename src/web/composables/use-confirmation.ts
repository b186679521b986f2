import { ref, watch, type Ref } from 'vue';

const LAPSE_MS = 8000;

/** Whether "Are you sure?" is being asked. Left unanswered, the question lapses. */
export function useConfirmation(): Ref<boolean> {
  const isConfirming = ref(false);
  watch(isConfirming, (isAsked, _earlier, onCleanup) => {
    if (!isAsked) return;
    const timer = setTimeout(() => (isConfirming.value = false), LAPSE_MS);
    onCleanup(() => clearTimeout(timer));
  });
  return isConfirming;
}
