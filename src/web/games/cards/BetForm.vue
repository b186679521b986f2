<script setup lang="ts">
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import type { Controls, Move } from '../board.js';

const { move, controls } = defineProps<{
  /** Null while a box does not hold a number. */
  move: Move | null;
  controls: Controls;
  label: string;
}>();

function send(): void {
  if (move !== null) void controls.play(move);
}
</script>

<template>
  <form class="stack" @submit.prevent="send">
    <slot />
    <RefusalNote :text="controls.refusal" />
    <AppButton kind="primary" type="submit" :is-busy="controls.isBusy || move === null">
      {{ label }}
    </AppButton>
  </form>
</template>

<style scoped>
form {
  gap: 10px;
}
</style>
