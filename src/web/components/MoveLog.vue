<script setup lang="ts">
import { computed } from 'vue';
import type { Entry, Game } from '../../client/index.js';
import { namesOf, type Board } from '../games/board.js';
import ScrollingList from './ScrollingList.vue';

const { entries, game, board } = defineProps<{
  entries: readonly Entry[];
  game: Game;
  board: Board;
}>();

const told = computed(() =>
  entries
    .map((entry) => ({
      number: entry.number,
      lines: board.logLines?.(entry, namesOf(game)) ?? entry.lines,
    }))
    .filter(({ lines }) => lines.length > 0),
);
</script>

<template>
  <ScrollingList label="Moves">
    <div v-for="{ number, lines } in told" :key="number" class="entry">
      <p v-for="(line, index) in lines" :key="index">{{ line }}</p>
    </div>
    <p v-if="told.length === 0" class="muted">No moves yet.</p>
  </ScrollingList>
</template>

<style scoped>
.entry {
  padding-block: 3px;
  color: var(--muted);
}

.entry:last-child {
  color: var(--text);
}
</style>
