<script setup lang="ts">
// A button for what cannot be undone. It says what will happen, and a second button does it.
import { useAction } from '../composables/use-action.js';
import { useConfirmation } from '../composables/use-confirmation.js';
import AppButton from './AppButton.vue';
import RefusalNote from './RefusalNote.vue';

const { act, kind = 'quiet' } = defineProps<{
  word: string;
  warning: string;
  act: () => Promise<unknown>;
  kind?: 'primary' | 'plain' | 'quiet';
}>();

const isConfirming = useConfirmation();
const { isBusy, refusal, run } = useAction();

function toggle(): void {
  refusal.value = null;
  isConfirming.value = !isConfirming.value;
}

async function confirm(): Promise<void> {
  await run(act);
  isConfirming.value = false;
}
</script>

<template>
  <div class="confirmed" :class="{ open: isConfirming || refusal }">
    <AppButton :kind="isConfirming ? 'quiet' : kind" @click="toggle">
      {{ isConfirming ? 'Not now' : word }}
    </AppButton>
    <template v-if="isConfirming">
      <p role="alert">{{ warning }}</p>
      <AppButton kind="primary" :is-busy @click="confirm">Yes, {{ word.toLowerCase() }}</AppButton>
    </template>
    <RefusalNote :text="refusal" />
  </div>
</template>

<style scoped>
.confirmed {
  display: grid;
  justify-items: start;
  gap: 8px;
}

.open {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}
</style>
