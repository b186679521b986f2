<script setup lang="ts">
defineProps<{ seat: number }>();
</script>

<template>
  <svg viewBox="-10 -10 20 20" aria-hidden="true">
    <circle r="8.4" :class="seat === 0 ? 'first' : 'second'" />
    <path
      v-if="seat === 0"
      d="M0-5L1.4-1.9L4.8-1.5L2.2.7L2.9 4L0 2.4L-2.9 4L-2.2.7L-4.8-1.5L-1.4-1.9z"
    />
    <circle v-else class="ring" r="3.8" />
  </svg>
</template>

<style scoped>
.first {
  fill: var(--accent);
}

.second {
  fill: var(--good);
}

path {
  fill: #8a5a12;
}

.ring {
  fill: none;
  stroke: #1c6b4c;
  stroke-width: 1.8;
}
</style>
