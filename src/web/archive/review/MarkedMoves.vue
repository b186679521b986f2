<script setup lang="ts">
import { computed } from 'vue';
import type { ReviewedMove } from '../../../client/index.js';
import type { Board } from '../../games/board.js';
import { labelOf, MARKS } from './standings.js';

const { moves } = defineProps<{
  moves: readonly ReviewedMove[];
  names: readonly string[];
  board: Board;
  version: number;
}>();
const emit = defineEmits<{ go: [version: number] }>();

const marked = computed(() =>
  moves.flatMap((move) => (move.mark ? [{ move, ...MARKS[move.mark] }] : [])),
);
</script>

<template>
  <ol v-if="marked.length > 0" aria-label="Marked moves">
    <li v-for="{ move, symbol, word } in marked" :key="move.number">
      <button
        type="button"
        :aria-current="move.number === version ? 'step' : undefined"
        @click="emit('go', move.number)"
      >
        <strong>
          <span class="symbol" aria-hidden="true">{{ symbol }}</span> {{ word }} by
          <bdi>{{ names[move.seat] }}</bdi>: {{ labelOf(move, board) }}
        </strong>
        <span v-if="move.comment" class="muted">{{ move.comment }}</span>
        <span>
          Better: {{ board.moveText(move.best.move) }}
          <template v-if="move.best.verdict !== move.played.verdict"
            >({{ move.best.verdict }})</template
          >
        </span>
      </button>
    </li>
  </ol>
  <p v-else class="muted">No move is marked as a mistake.</p>
</template>

<style scoped>
ol {
  display: grid;
  gap: 6px;
  max-height: 320px;
  margin: -5px;
  padding: 5px;
  overflow-y: auto;
  list-style: none;
  scrollbar-color: var(--edge) transparent;
}

li button {
  display: grid;
  gap: 2px;
  width: 100%;
  padding: 8px 12px;
  border: 1px solid transparent;
  border-radius: var(--radius-small);
  background: var(--well);
  font-size: 0.92rem;
  text-align: left;
  cursor: pointer;
}

li button:hover,
li button[aria-current] {
  border-color: var(--accent);
}

.symbol {
  color: var(--bad);
}
</style>
