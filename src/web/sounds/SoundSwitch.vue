<script setup lang="ts">
import AppButton from '../components/AppButton.vue';
import { allowSound, isSoundOn, playSound } from './sounds.js';

async function toggle(): Promise<void> {
  isSoundOn.value = !isSoundOn.value;
  await allowSound();
  playSound('move');
}
</script>

<template>
  <AppButton
    kind="quiet"
    role="switch"
    aria-label="Sound"
    :aria-checked="isSoundOn"
    :title="isSoundOn ? 'Sound is on' : 'Sound is off'"
    @click="toggle"
  >
    <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
      <path d="M2 7.5h3l4-3.5v12l-4-3.5H2z" fill="currentColor" />
      <path v-if="isSoundOn" d="M12.5 7a4 4 0 0 1 0 6M15 4.5a7.5 7.5 0 0 1 0 11" />
      <path v-else d="m13 7.5 5 5m0-5-5 5" />
    </svg>
  </AppButton>
</template>

<style scoped>
svg {
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
