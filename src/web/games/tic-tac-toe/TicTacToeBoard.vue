<script setup lang="ts">
import { computed } from 'vue';
import BoardNote from '../../components/BoardNote.vue';
import type { Controls, GameOf } from '../board.js';
import { cellName } from './cells.js';

const { game, controls } = defineProps<{
  game: GameOf<'tic-tac-toe'>;
  controls: Controls | null;
  isReplay?: boolean;
}>();

const isToAct = computed(() => controls !== null && (game.you?.legal.length ?? 0) > 0);
const hinted = computed(() =>
  controls?.hint?.move.type === 'place' ? controls.hint.move.cell : null,
);

const stroke = computed(() => {
  const ends = [game.state.line?.at(0), game.state.line?.at(-1)].filter(
    (cell) => cell !== undefined,
  );
  return ends.map((cell) => `${(cell % 3) + 0.5},${Math.floor(cell / 3) + 0.5}`).join(' ');
});

function place(cell: number): void {
  if (isToAct.value) void controls?.play({ type: 'place', cell });
}
</script>

<template>
  <div class="grid" role="group" aria-label="Board" :aria-busy="controls?.isBusy">
    <button
      v-for="(mark, cell) in game.state.board"
      :key="cell"
      :aria-label="`${cellName(cell)}: ${mark ?? 'empty'}`"
      :aria-disabled="!isToAct"
      :class="{ free: isToAct && mark === null, hinted: cell === hinted }"
      @click="place(cell)"
    >
      <svg v-if="mark" viewBox="0 0 10 10" :class="mark" aria-hidden="true">
        <path v-if="mark === 'X'" d="M2.5 2.5l5 5m0-5l-5 5" />
        <circle v-else cx="5" cy="5" r="2.7" />
      </svg>
    </button>
    <svg v-if="stroke" class="line" viewBox="0 0 3 3" role="img" aria-label="The winning line">
      <polyline :points="stroke" />
    </svg>
  </div>
  <BoardNote :text="controls?.refusal" />
</template>

<style scoped>
.grid {
  position: relative;
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 8px;
  width: min(100cqw, var(--room-height), 520px);
  margin: auto;
}

button {
  display: grid;
  aspect-ratio: 1;
  padding: 0;
  border: 1px solid var(--edge);
  border-radius: 16px;
  background: var(--well);
}

.free {
  cursor: pointer;
}

.free:hover {
  background: var(--glass-strong);
}

.hinted {
  border: 3px dashed var(--accent);
}

svg {
  fill: none;
  stroke-linecap: round;
}

.X {
  stroke: var(--accent);
}

.O {
  stroke: var(--good);
}

.line {
  position: absolute;
  inset: 0;
  stroke: var(--text);
  stroke-width: 0.07;
  pointer-events: none;
}
</style>
