<script setup lang="ts">
import LetterTile from './LetterTile.vue';
import { BLANK, counted, type State, type Tile } from './squares.js';

const { laid, values } = defineProps<{
  tiles: readonly Tile[];
  laid: readonly Tile[];
  chosen: readonly Tile[];
  values: State['letterValues'];
  isOpen: boolean;
}>();
const emit = defineEmits<{ pressed: [tile: Tile] }>();

const isLaid = (tile: Tile): boolean => laid.some(({ id }) => id === tile.id);

function labelOf(tile: Tile): string {
  const name = tile.letter === BLANK ? 'Blank' : tile.letter;
  return `${name}, ${isLaid(tile) ? 'on the board' : counted(values[tile.letter] ?? 0, 'point')}`;
}
</script>

<template>
  <div class="rack" role="group" aria-label="Your rack">
    <button
      v-for="tile in tiles"
      :key="tile.id"
      :aria-label="labelOf(tile)"
      :aria-pressed="chosen.includes(tile)"
      :disabled="!isOpen"
      @click="emit('pressed', tile)"
    >
      <LetterTile v-if="!isLaid(tile)" :letter="tile.letter" :values />
    </button>
  </div>
</template>

<style scoped>
.rack {
  display: flex;
  justify-content: center;
  gap: 4px;
  padding: 8px 4px;
  border-radius: var(--radius-small);
  background: var(--well);
}

button {
  position: relative;
  flex: 0 1 48px;
  aspect-ratio: 1;
  padding: 0;
  border: 1px dashed var(--edge);
  border-radius: 16%;
  background: none;
  font-size: 1.5rem;
  touch-action: manipulation;
  transition: translate 0.12s;
}

button:enabled {
  cursor: pointer;
}

[aria-pressed='true'] {
  box-shadow: 0 0 0 3px var(--accent);
  translate: 0 -8px;
}
</style>
