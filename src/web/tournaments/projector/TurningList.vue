<script setup lang="ts" generic="Item">
// Nobody scrolls a projector, so a list that does not fit turns its own pages.
import { computed, onScopeDispose, ref } from 'vue';

const { items, mostColumns } = defineProps<{
  title: string;
  items: readonly Item[];
  mostColumns: number;
}>();

const MOST_ROWS = 16;
const FEWEST_ROWS = 10;
const TURN_MS = 10_000;

const turns = ref(0);
const timer = setInterval(() => (turns.value += 1), TURN_MS);
onScopeDispose(() => clearInterval(timer));

const columns = computed(() => Math.min(mostColumns, Math.ceil(items.length / MOST_ROWS) || 1));
const rows = computed(() =>
  Math.min(MOST_ROWS, Math.max(FEWEST_ROWS, Math.ceil(items.length / columns.value))),
);
const size = computed(() => rows.value * columns.value);
const pages = computed(() => Math.ceil(items.length / size.value) || 1);
const page = computed(() => turns.value % pages.value);
const shown = computed(() => items.slice(page.value * size.value, (page.value + 1) * size.value));
</script>

<template>
  <section :style="{ '--rows': rows, '--columns': columns }">
    <h2 class="muted">
      {{ title }}<template v-if="pages > 1"> · page {{ page + 1 }} of {{ pages }}</template>
    </h2>
    <ul :aria-label="title" :class="{ roomy: items.length <= FEWEST_ROWS }">
      <li v-for="(item, index) in shown" :key="index"><slot :item /></li>
    </ul>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0.4em 0.6em;
  border-radius: var(--radius);
  background: var(--well);
}

h2 {
  font-size: 0.85em;
}

ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  column-gap: 1em;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: 0.4em;
  border-top: 1px solid var(--edge);
}

@media (orientation: landscape) {
  ul {
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  }

  .roomy {
    font-size: 1.3em;
  }
}
</style>
