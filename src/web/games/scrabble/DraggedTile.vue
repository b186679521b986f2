<script setup lang="ts">
import LetterTile from './LetterTile.vue';
import type { State } from './squares.js';
import type { Drag } from './use-dragging.js';

defineProps<{ drag: Drag; values: State['letterValues'] }>();
</script>

<template>
  <Teleport to="body">
    <div class="dragged" :style="{ left: `${drag.x}px`, top: `${drag.y}px` }">
      <LetterTile :letter="drag.tile.letter" :values />
    </div>
  </Teleport>
</template>

<style scoped>
.dragged {
  position: fixed;
  z-index: 10;
  width: 48px;
  height: 48px;
  font-size: 1.5rem;
  opacity: 0.8;
  filter: drop-shadow(0 4px 8px rgb(5 3 20 / 60%));
  translate: -50% -50%;
  pointer-events: none;
}
</style>
