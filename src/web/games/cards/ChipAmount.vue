<script setup lang="ts">
import { chipsText } from './words.js';

defineProps<{ label: string; amount: number }>();
</script>

<template>
  <span class="chips" :title="label">
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="8" />
      <circle class="rim" cx="8" cy="8" r="5.7" pathLength="12" />
    </svg>
    <span class="label">{{ label }}</span> {{ chipsText(amount) }}
  </span>
</template>

<style scoped>
.chips {
  display: inline-flex;
  align-items: center;
  flex: none;
  gap: 0.25em;
  padding: 1px 0.45em 1px 0.2em;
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

@container seat (width < 130px) {
  .label {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
