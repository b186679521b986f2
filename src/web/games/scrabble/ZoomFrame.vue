<script setup lang="ts">
// Magnifies the board where its squares are too small for a finger, and follows the cursor.
import { useTemplateRef, watch } from 'vue';
import { squareName, type Laid } from './squares.js';
import type { Cursor } from './use-placing.js';
import { useZoom } from './use-zoom.js';

const FINGER_PIXELS = 28;

const { cursor, laid } = defineProps<{ cursor: Cursor; laid: readonly Laid[] }>();

const frame = useTemplateRef('frame');
const { scale, isZoomed, zoomIn, zoomOut, reveal, pinch } = useZoom(frame);

const cursorBox = (): DOMRect =>
  frame.value
    ?.querySelector(`[data-square=${squareName(cursor.square)}]`)
    ?.getBoundingClientRect() ?? new DOMRect();

function zoomInOnCursor(): Promise<void> {
  const { x, y, width, height } = cursorBox();
  return zoomIn({ x: x + width / 2, y: y + height / 2 });
}

const isTooSmall = (): boolean =>
  cursorBox().width < FINGER_PIXELS && matchMedia('(pointer: coarse)').matches;

watch(
  [() => cursor.isAimed || laid.length > 0, () => laid.length, () => squareName(cursor.square)],
  async ([isWorking, count], [wasWorking, countBefore]) => {
    // Several tiles at once are a hint, which is best seen whole.
    if ((wasWorking && !isWorking) || count > countBefore + 1) return zoomOut();
    if (isWorking && !wasWorking && isTooSmall()) await zoomInOnCursor();
    // After a tile, its neighbours show too. A tapped square stays under the finger, for a second tap.
    reveal(cursorBox(), count > countBefore ? cursorBox().width : 0);
  },
  { flush: 'post' },
);

defineExpose({ isZoomed, toggle: () => (isZoomed.value ? zoomOut() : zoomInOnCursor()) });
</script>

<template>
  <div
    ref="frame"
    class="frame"
    :class="{ zoomed: isZoomed }"
    @touchstart="pinch"
    @touchmove="pinch"
  >
    <div class="content" :style="{ '--scale': scale }"><slot /></div>
  </div>
</template>

<style scoped>
.frame {
  height: var(--side);
  overflow: hidden;
  border-radius: 6px;
  scrollbar-width: thin;
  touch-action: pan-x pan-y;
}

.zoomed {
  overflow: auto;
  overscroll-behavior: contain;
}

.content {
  container-type: inline-size;
  width: calc(var(--side) * var(--scale));
  margin-inline: auto;
}
</style>
