<script setup lang="ts">
// Asks for a shared screen to be passed on, before it shows the next player's cards.
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';

defineProps<{ name?: string; uncover: () => Promise<void> }>();

const { isBusy, refusal, run } = useAction();
</script>

<template>
  <div class="hand-over note after-hand">
    <p>
      Pass the screen to <bdi>{{ name }}</bdi>. Everybody else, look away.
    </p>
    <AppButton kind="primary" :is-busy @click="run(uncover)">I'm ready</AppButton>
  </div>
  <RefusalNote :text="refusal" />
</template>

<style scoped>
.hand-over {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
}
</style>
