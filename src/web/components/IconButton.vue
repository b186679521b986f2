<script setup lang="ts">
// A round button where there is no room for words. `shape` is a stroked path in a box of 24.
import AppButton from './AppButton.vue';

defineProps<{ label: string; shape: string }>();
</script>

<template>
  <AppButton class="icon" :aria-label="label" :title="label">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="shape" /></svg>
  </AppButton>
</template>

<style scoped>
button.icon {
  flex: none;
  width: 44px;
  padding: 0;
}

svg {
  width: 22px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
