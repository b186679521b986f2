<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';

const SlotsAtHand = defineAsyncComponent(() => import('../slots/SlotsAtHand.vue'));

// Once opened it stays loaded, so that closing the drawer does not interrupt a spin.
const wasOpened = ref(false);
</script>

<template>
  <details @toggle="wasOpened = true">
    <summary>Play the slot machine while you wait</summary>
    <div v-if="wasOpened" class="stack"><SlotsAtHand /></div>
  </details>
</template>

<style scoped>
details {
  border: 1px solid var(--edge);
  border-radius: var(--radius-small);
}

summary {
  padding: 10px 12px;
  border-radius: inherit;
  cursor: pointer;
}

div {
  padding: 12px;
}
</style>
