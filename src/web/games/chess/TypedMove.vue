<script setup lang="ts">
import { ref } from 'vue';
import AppButton from '../../components/AppButton.vue';
import type { Controls } from '../board.js';

const { controls } = defineProps<{ controls: Controls; isToAct: boolean }>();
const typed = ref('');

async function send(): Promise<void> {
  const sent = typed.value;
  if (sent.trim() === '') return;
  const isAccepted = await controls.play({ type: 'move', notation: sent.trim() });
  if (isAccepted && typed.value === sent) typed.value = '';
}
</script>

<template>
  <form @submit.prevent="send">
    <input
      v-model="typed"
      aria-label="Type a move"
      placeholder="Type a move, such as Nf3"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
    />
    <AppButton type="submit" :is-busy="controls.isBusy || !isToAct">Move</AppButton>
  </form>
</template>

<style scoped>
form {
  display: flex;
  gap: 8px;
}
</style>
