<script setup lang="ts">
// A bar for each game, as long as its share of the most played. Fills differ in pattern too.
import { computed } from 'vue';
import type { Stats } from '../../client/index.js';
import { titleOf } from '../games/registry.js';
import { figure } from './words.js';

const { types } = defineProps<{ types: Stats['types'] }>();

const RESULTS = [
  { key: 'won', text: 'won' },
  { key: 'drawn', text: 'drawn' },
  { key: 'lost', text: 'lost' },
  { key: 'other', text: 'with no result' },
] as const;

const rows = computed(() =>
  types
    .map((row) => ({ ...row, other: row.played - row.won - row.drawn - row.lost }))
    .toSorted((one, other) => other.played - one.played),
);
const most = computed(() => Math.max(1, ...types.map(({ played }) => played)));

const resultsOf = (row: (typeof rows.value)[number]): (typeof RESULTS)[number][] =>
  RESULTS.filter(({ key }) => row[key] > 0);
</script>

<template>
  <ul class="stack" aria-label="Results by game">
    <li v-for="row in rows" :key="row.type">
      <div class="row">
        <strong>{{ titleOf(row.type) }}</strong>
        <small v-for="{ key, text } in resultsOf(row)" :key class="muted">
          <i :class="key" />{{ figure(row[key]) }} {{ text }}
        </small>
      </div>
      <div class="bar" :style="{ width: `${(100 * row.played) / most}%` }">
        <i v-for="{ key } in resultsOf(row)" :key :class="key" :style="{ flexGrow: row[key] }" />
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  padding: 0;
  list-style: none;
}

.row {
  gap: 0 12px;
}

strong {
  margin-right: auto;
  font-weight: 500;
}

small {
  display: flex;
  align-items: center;
  gap: 5px;
}

.bar {
  display: flex;
  gap: 2px;
  min-width: min-content;
  height: 20px;
  margin-top: 4px;
}

i {
  min-width: 6px;
  border: 2px solid;
  border-radius: 5px;
}

small i {
  width: 14px;
  height: 14px;
  border-radius: 3px;
}

.won {
  color: var(--good);
  background: currentcolor;
}

.drawn {
  color: var(--accent);
  background: repeating-linear-gradient(135deg, currentcolor 0 2px, transparent 2px 5px);
}

.lost {
  color: var(--bad);
}

.other {
  border-style: dotted;
  color: var(--muted);
}

@media (forced-colors: active) {
  i {
    forced-color-adjust: none;
  }

  li i {
    color: CanvasText;
  }
}
</style>
