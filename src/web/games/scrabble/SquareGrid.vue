<script setup lang="ts">
import { useId } from 'vue';
import BoardSquare from './BoardSquare.vue';
import { isSame, squareName, type Square, type State } from './squares.js';
import type { Cursor } from './use-placing.js';

const { rows } = defineProps<{
  state: State;
  /** With the tiles that are not yet played. */
  rows: readonly string[];
  cursor: Cursor;
  /** Where a dragged tile would land. */
  target?: Square | null;
  isOpen: boolean;
}>();
const emit = defineEmits<{
  pressed: [square: Square];
  grabbed: [square: Square, event: PointerEvent];
}>();

const id = useId();
const idOf = (square: Square): string => `${id}-${squareName(square)}`;

const squares = rows.map((line, row) => Array.from(line, (_mark, column) => ({ row, column })));
</script>

<template>
  <div
    class="grid"
    :class="{ open: isOpen }"
    role="grid"
    aria-label="Board"
    tabindex="0"
    :aria-activedescendant="idOf(cursor.square)"
    data-quick-taps
  >
    <div v-for="(line, row) in squares" :key="row" role="row">
      <BoardSquare
        v-for="square in line"
        :id="idOf(square)"
        :key="square.column"
        :state
        :square
        :rows
        :aim="isOpen && cursor.isAimed && isSame(square, cursor.square) ? cursor.direction : null"
        :class="{ cursor: isSame(square, cursor.square), target: target && isSame(square, target) }"
        @click="emit('pressed', square)"
        @pointerdown="emit('grabbed', square, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.grid {
  padding: 4cqw 0.5cqw 0.5cqw 4cqw;
  border-radius: 1.6cqw;
  outline-offset: -3px;
  background: #191540;
  font-size: 4cqw;
  -webkit-user-select: none;
  user-select: none;
}

.open {
  cursor: pointer;
}

[role='row'] {
  display: flex;
}

.target,
.grid:focus-visible .cursor {
  z-index: 1;
  outline: 2px solid var(--accent);
}
</style>
