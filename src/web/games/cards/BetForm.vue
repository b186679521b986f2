<script setup lang="ts">
import AppButton from '../../components/AppButton.vue';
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
    <div class="last">
      <slot name="beside" />
      <AppButton kind="primary" type="submit" :is-busy="controls.isBusy || move === null">
        {{ label }}
      </AppButton>
    </div>
  </form>
</template>

<style scoped>
form {
  gap: 5px;
}

.last {
  display: flex;
  gap: 6px;
}

.last > [type='submit'] {
  flex: 1 1 40%;
  min-width: 0;
  padding-inline: 8px;
  overflow: hidden;
}
</style>
