<script setup lang="ts">
import { chipsText } from './words.js';

defineProps<{ label: string; amount: number }>();
</script>

<template>
  <span>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="8" />
      <circle class="rim" cx="8" cy="8" r="5.7" pathLength="12" />
    </svg>
    {{ label }} {{ chipsText(amount) }}
  </span>
</template>

<style scoped>
span {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  padding: 1px 9px 1px 4px;
  border-radius: 999px;
  background: var(--well);
  font-weight: 600;
  white-space: nowrap;
}

svg {
  width: 1.05em;
  fill: var(--accent);
}

.rim {
  stroke: var(--on-accent);
  stroke-width: 2;
  stroke-dasharray: 1;
}
</style>
