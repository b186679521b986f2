<script setup lang="ts">
import LetterTile from './LetterTile.vue';
import { BLANK, counted, type State, type Tile } from './squares.js';

const { laid, values } = defineProps<{
  tiles: readonly Tile[];
  laid: readonly Tile[];
  chosen: readonly Tile[];
  /** The tile that is being dragged. */
  lifted?: Tile;
  values: State['letterValues'];
  isOpen: boolean;
}>();
const emit = defineEmits<{ pressed: [tile: Tile]; grabbed: [tile: Tile, event: PointerEvent] }>();

const isLaid = (tile: Tile): boolean => laid.some(({ id }) => id === tile.id);

function labelOf(tile: Tile): string {
  const name = tile.letter === BLANK ? 'Blank' : tile.letter;
  return `${name}, ${isLaid(tile) ? 'on the board' : counted(values[tile.letter] ?? 0, 'point')}`;
}
</script>

<template>
  <div class="rack" role="group" aria-label="Your rack" data-rack data-quick-taps="distinct">
    <button
      v-for="tile in tiles"
      :key="tile.id"
      :aria-label="labelOf(tile)"
      :aria-pressed="chosen.includes(tile)"
      :disabled="!isOpen"
      :class="{ lifted: tile === lifted }"
      @pointerdown="isOpen && !isLaid(tile) && emit('grabbed', tile, $event)"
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
  padding: 2px;
  border-radius: var(--radius-small);
  background: var(--well);
  -webkit-user-select: none;
  user-select: none;
}

button {
  position: relative;
  flex: 0 1 44px;
  aspect-ratio: 1;
  padding: 0;
  border: 1px dashed var(--edge);
  border-radius: 16%;
  background: none;
  font-size: 1.5rem;
  transition: translate 0.12s;
}

button:enabled {
  cursor: grab;
  touch-action: none;
}

.lifted {
  opacity: 0.3;
}

[aria-pressed='true'] {
  box-shadow: 0 0 0 3px var(--accent);
  translate: 0 -5px;
}
</style>
