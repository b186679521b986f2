<script setup lang="ts">
import AppButton from '../../components/AppButton.vue';

defineProps<{ isZoomed?: boolean }>();
</script>

<template>
  <AppButton kind="quiet" class="zoom" :aria-label="isZoomed ? 'Zoom out' : 'Zoom in'">
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="10" cy="10" r="7" />
      <path d="M15 15l6 6M7 10h6" />
      <path v-if="!isZoomed" d="M10 7v6" />
    </svg>
  </AppButton>
</template>

<style scoped>
.button.zoom {
  flex: none;
  width: 44px;
  padding: 10px;
  border: 0;
}

svg {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
}
</style>
