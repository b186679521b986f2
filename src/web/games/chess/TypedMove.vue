<script setup lang="ts">
import { ref } from 'vue';
import IconButton from '../../components/IconButton.vue';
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
      placeholder="Type, as Nf3"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
    />
    <IconButton
      type="submit"
      label="Move"
      shape="M19 6v8H5m4-4l-4 4 4 4"
      :is-busy="controls.isBusy || !isToAct"
    />
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex: 1;
  gap: 6px;
  min-width: 0;
}
</style>
