<script setup lang="ts">
import { columnLabel } from './discs.js';
import PlayerDisc from './PlayerDisc.vue';

defineProps<{
  column: number;
  /** From the top. */
  cells: readonly (number | null)[];
  /** The seat that may drop a disc here now. */
  dropper?: number;
  /** The row of the game's latest disc, if it is in this column. */
  latestRow?: number;
  isHinted: boolean;
}>();
</script>

<template>
  <button
    :aria-label="columnLabel(column, cells)"
    :class="{ free: dropper !== undefined, hinted: isHinted }"
  >
    <span class="entrance">
      <span class="muted">{{ column + 1 }}</span>
      <PlayerDisc v-if="dropper !== undefined" class="held" :seat="dropper" />
    </span>
    <span
      v-for="(seat, row) in cells"
      :key="row"
      class="cell"
      :class="{ latest: row === latestRow }"
      :style="{ '--fall': row + 1 }"
    >
      <Transition name="drop"><PlayerDisc v-if="seat !== null" :seat /></Transition>
    </span>
  </button>
</template>

<style scoped>
button {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0;
  border: 0;
  outline: none;
  background: none;
}

/* An outline would be hidden by the frame. */
button:focus-visible::after,
.hinted::after {
  position: absolute;
  z-index: 2;
  inset: -2px;
  border: 3px dashed var(--accent);
  border-radius: var(--radius-small);
  content: '';
}

button:focus-visible::after {
  border-style: solid;
}

.free {
  cursor: pointer;
}

.entrance,
.cell {
  position: relative;
  display: grid;
  place-items: center;
  aspect-ratio: 1;
}

svg {
  position: absolute;
  inset: 0;
}

.held {
  visibility: hidden;
}

button:focus-visible .held,
.hinted .held {
  visibility: visible;
}

@media (hover: hover) {
  button:hover .held {
    visibility: visible;
  }
}

/* The frame, with a hole. It is in front, so discs fall behind it. */
.cell::after {
  --rim: var(--frame);

  position: absolute;
  z-index: 1;
  inset: -0.5px;
  background: radial-gradient(closest-side, transparent 79%, var(--rim) 81% 88%, var(--frame) 90%);
  content: '';
}

.latest::after {
  --rim: var(--text);
}

.drop-enter-active {
  animation: drop calc(0.25s + var(--fall) * 0.05s);
}

@keyframes drop {
  from {
    translate: 0 calc(var(--fall) * -100%);
    animation-timing-function: ease-in;
  }

  70% {
    translate: 0 0;
  }

  85% {
    translate: 0 -14%;
  }
}
</style>
