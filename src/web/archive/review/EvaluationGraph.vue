<script setup lang="ts">
import { computed } from 'vue';
import type { Game, ReviewedMove } from '../../../client/index.js';
import { namesOf } from '../../games/board.js';
import { isInPoints, MARKS, standingsOf } from './standings.js';

const { moves, game } = defineProps<{
  moves: readonly ReviewedMove[];
  game: Game;
  version: number;
}>();
const emit = defineEmits<{ go: [version: number] }>();

const WIDTH = 300;
const HEIGHT = 130;
const MARGIN = 16;
const MIDDLE = HEIGHT / 2;

const names = computed(() => namesOf(game));
const standings = computed(() => standingsOf(moves, game));
const reach = computed(() => Math.max(1, ...standings.value.map(({ value }) => Math.abs(value))));

const xOf = (version: number): number => MARGIN + (version / game.version) * (WIDTH - 2 * MARGIN);

const points = computed(() =>
  standings.value.map(({ move, value }) => ({
    move,
    x: xOf(move.number),
    y: MIDDLE - (value / reach.value) * (MIDDLE - MARGIN),
  })),
);
const line = computed(
  () => `M${xOf(0)} ${MIDDLE}${points.value.map(({ x, y }) => `L${x} ${y}`).join('')}`,
);

function goToPointer({ clientX, currentTarget }: MouseEvent): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const x = ((clientX - left) / width) * WIDTH;
  emit('go', Math.round(((x - MARGIN) / (WIDTH - 2 * MARGIN)) * game.version));
}
</script>

<template>
  <div class="graph">
    <small class="muted">
      <bdi>{{ names[0] }}</bdi> ahead{{ isInPoints(game) ? ` (the top is ${reach} points)` : '' }}
    </small>
    <svg
      :viewBox="`0 0 ${WIDTH} ${HEIGHT}`"
      role="img"
      :aria-label="`How ${names[0]} stood after each move`"
      @click="goToPointer"
    >
      <path class="area" :d="`${line}V${MIDDLE}Z`" />
      <path class="level" :d="`M0 ${MIDDLE}H${WIDTH}`" />
      <path class="now" :d="`M${xOf(version)} 0V${HEIGHT}`" />
      <path class="line" :d="line" />
      <template v-for="{ move, x, y } in points" :key="move.number">
        <g v-if="move.mark" @click.stop="emit('go', move.number)">
          <circle :cx="x" :cy="y" r="3.5" />
          <text :x :y="y + (y > MIDDLE ? 14 : -6)">{{ MARKS[move.mark].symbol }}</text>
        </g>
      </template>
    </svg>
    <small v-if="names.length > 1" class="muted"
      ><bdi>{{ names.length === 2 ? names[1] : 'Another player' }}</bdi> ahead</small
    >
  </div>
</template>

<style scoped>
.graph {
  display: grid;
  gap: 2px;
}

svg {
  width: 100%;
  border-radius: var(--radius-small);
  background: var(--well);
  fill: none;
  cursor: pointer;
}

.area {
  fill: var(--accent);
  opacity: 0.2;
}

.level {
  stroke: var(--edge);
}

.now {
  stroke: var(--text);
  stroke-dasharray: 3 3;
}

.line {
  stroke: var(--accent);
  stroke-width: 2;
  stroke-linejoin: round;
}

g {
  fill: var(--bad);
  font-size: 11px;
  font-weight: 700;
  text-anchor: middle;
}
</style>
