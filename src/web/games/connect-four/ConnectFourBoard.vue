<script setup lang="ts">
import { computed } from 'vue';
import BoardNote from '../../components/BoardNote.vue';
import type { Controls, GameOf } from '../board.js';
import DiscColumn from './DiscColumn.vue';

const { game, controls } = defineProps<{
  game: GameOf<'connect-four'>;
  controls: Controls | null;
  isReplay?: boolean;
}>();

const columns = computed(() => {
  const { board } = game.state;
  return (board[0] ?? []).map((_, column) => board.map((row) => row[column] ?? null));
});
const open = computed(() => (controls && game.you?.legal.map(({ column }) => column)) ?? []);
const hinted = computed(() =>
  controls?.hint?.move.type === 'drop' ? controls.hint.move.column : null,
);
const stroke = computed(() =>
  game.state.line?.map(({ row, column }) => `${column + 0.5},${row + 0.5}`).join(' '),
);

function drop(column: number): void {
  if (open.value.length > 0) void controls?.play({ type: 'drop', column });
}

function focusBeside({ target }: KeyboardEvent, side: 'previous' | 'next'): void {
  const neighbour = (target as Element)[`${side}ElementSibling`];
  if (neighbour instanceof HTMLButtonElement) neighbour.focus();
}
</script>

<template>
  <div
    class="grid"
    role="group"
    aria-label="Board"
    :aria-busy="controls?.isBusy"
    @keydown.left.exact.prevent="focusBeside($event, 'previous')"
    @keydown.right.exact.prevent="focusBeside($event, 'next')"
  >
    <DiscColumn
      v-for="(cells, column) in columns"
      :key="column"
      :column
      :cells
      :dropper="open.includes(column) ? game.you?.seat : undefined"
      :latest-row="game.state.lastDrop?.column === column ? game.state.lastDrop.row : undefined"
      :is-hinted="column === hinted"
      :aria-disabled="open.length === 0"
      @click="drop(column)"
    />
    <svg v-if="stroke" class="line" viewBox="0 0 7 6" role="img" aria-label="The winning line">
      <polyline class="edge" :points="stroke" />
      <polyline :points="stroke" />
    </svg>
  </div>
  <BoardNote :text="controls?.refusal" />
</template>

<style scoped>
.grid {
  --frame: #5a4fb0;

  position: relative;
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  width: calc(min(100cqw, var(--room-height)) - 12px);
  margin: auto;
}

.grid::before,
.line {
  position: absolute;
  bottom: 0;
  width: 100%;
  aspect-ratio: 7 / 6;
}

.grid::before {
  border-radius: 8px;
  background: var(--on-accent);
  box-shadow: 0 0 0 6px var(--frame);
  content: '';
}

.line {
  z-index: 2;
  fill: none;
  stroke: var(--text);
  stroke-width: 0.11;
  stroke-linecap: round;
  pointer-events: none;
  animation: appear 0.3s 0.45s backwards;
}

.edge {
  stroke: var(--on-accent);
  stroke-width: 0.19;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
