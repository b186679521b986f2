<script setup lang="ts">
// What has just happened, such as the die that was rolled. On a phone the log is below the fold.
import { computed, inject } from 'vue';
import { LIVE_ENTRIES } from '../board.js';

const COUNT = 2;

const entries = inject(LIVE_ENTRIES, null);
const latest = computed(() =>
  (entries?.value.slice(-COUNT * 2) ?? []).flatMap(({ lines }) => lines).slice(-COUNT),
);
</script>

<template>
  <!-- The log tells a screen reader the same. -->
  <div v-if="entries" class="latest" aria-hidden="true">
    <p v-for="(line, index) in latest" :key="index">{{ line }}</p>
  </div>
</template>

<style scoped>
.latest {
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: flex-end;
  height: 2.5em;
  overflow: hidden;
  font-size: 0.85rem;
  line-height: 1.25;
  text-align: center;
}

p {
  margin: 0;
}

p:not(:last-child) {
  color: var(--muted);
}
</style>
