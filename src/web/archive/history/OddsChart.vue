<script setup lang="ts">
// A bar for how often each value came up, and a line across it for how often it should.
import { computed } from 'vue';
import { figure } from '../../people/words.js';

const { lowest, counts, ways } = defineProps<{
  title: string;
  /** The value that the first count is of. */
  lowest: number;
  counts: readonly number[];
  /** In how many ways each value can be thrown. */
  ways: readonly number[];
}>();

const totalOf = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum + one, 0);

const columns = computed(() =>
  counts.map((count, index) => {
    const expected = (totalOf(counts) * (ways[index] ?? 0)) / totalOf(ways);
    const value = lowest + index;
    const text = `${value}: ${figure(count)} rolled, ${figure(Math.round(expected * 10) / 10)} expected`;
    return { value, count, expected, text };
  }),
);
const top = computed(() =>
  Math.max(...columns.value.flatMap(({ count, expected }) => [count, expected])),
);
const heightOf = (count: number): string => `${(100 * count) / top.value}%`;
</script>

<template>
  <div>
    <div class="row">
      <h3>{{ title }}</h3>
      <small class="muted" aria-hidden="true"><i class="rolled" /> rolled</small>
      <small class="muted" aria-hidden="true"><i class="expected" /> expected</small>
    </div>
    <ol :aria-label="title">
      <li v-for="{ value, count, expected, text } in columns" :key="value" :title="text">
        <div class="plot">
          <i class="rolled" :style="{ height: heightOf(count) }" />
          <i class="expected" :style="{ bottom: heightOf(expected) }" />
        </div>
        <small aria-hidden="true">{{ value }}</small>
        <span class="for-screen-readers">{{ text }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
h3 {
  margin-right: auto;
  font-size: 0.95rem;
  font-weight: 500;
}

ol {
  display: flex;
  gap: 3px;
  padding: 10px 0 0;
  list-style: none;
}

li {
  position: relative;
  flex: 1;
  text-align: center;
}

.plot {
  position: relative;
  height: 96px;
}

i {
  display: inline-block;
  width: 12px;
  vertical-align: middle;
  forced-color-adjust: none;
}

.plot i {
  position: absolute;
  inset: auto 0 0;
  width: auto;
}

.rolled {
  height: 12px;
  border-radius: 3px 3px 0 0;
  background: #8f86e8;
}

.plot .rolled {
  inset-inline: 12%;
}

.expected {
  height: 3px;
  background: var(--accent);
}

@media (forced-colors: active) {
  .expected {
    background: CanvasText;
  }
}
</style>
