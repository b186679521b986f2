<script setup lang="ts">
import { figure } from './words.js';

defineProps<{ figures: Readonly<Record<string, number>> }>();
</script>

<template>
  <dl>
    <div v-for="(count, label) in figures" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd>{{ figure(count) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  margin: 0;
}

div {
  flex: 1 1 0;
  padding: 10px 8px;
  border-radius: 14px;
  background: var(--well);
  text-align: center;
  white-space: nowrap;
}

dt {
  font-size: 0.85rem;
}

dd {
  margin: 0;
  font-size: 1.6rem;
  font-weight: 700;
  line-height: 1.2;
}
</style>
