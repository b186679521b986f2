<script setup lang="ts">
// A cube with `face` in front. It tumbles when it is mounted.
import { computed } from 'vue';

const { face } = defineProps<{ face: number; tumbles: boolean }>();

// Places on a grid of three by three, from the top left.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TURNS = ['0', '90deg', '180deg', '270deg']
  .map((angle) => `rotateY(${angle})`)
  .concat('rotateX(90deg)', 'rotateX(270deg)');

/** In the order of the turns. Opposite faces add up to seven. */
const faces = computed(() => {
  const [side = 1, top = 2] = [1, 2, 3].filter((low) => low !== face && low !== 7 - face);
  return [face, side, 7 - face, 7 - side, top, 7 - top];
});
</script>

<template>
  <span class="cube" :class="{ tumbles }">
    <svg
      v-for="(shown, index) in faces"
      :key="index"
      viewBox="0 0 12 12"
      :style="{ transform: `${TURNS[index]} translateZ(calc(var(--die) / 2))` }"
    >
      <circle
        v-for="place in PIPS[shown - 1]"
        :key="place"
        :cx="3 + 3 * (place % 3)"
        :cy="3 + 3 * Math.floor(place / 3)"
        r="1.15"
      />
    </svg>
  </span>
</template>

<style scoped>
.cube {
  position: relative;
  width: var(--die);
  height: var(--die);
  transform-style: preserve-3d;
}

svg {
  position: absolute;
  inset: 0;
  border-radius: 18%;
  background: var(--text);
  box-shadow: inset 0 0 calc(var(--die) / 6) rgb(34 26 69 / 35%);
  fill: var(--on-accent);
  backface-visibility: hidden;
}

.tumbles {
  animation: tumble 0.7s cubic-bezier(0.2, 0.7, 0.3, 1);
}

.tumbles:nth-child(2) {
  --way: -1;

  animation-duration: 0.85s;
}

@keyframes tumble {
  from {
    transform: translateY(-40%) rotateX(560deg) rotateY(calc(var(--way, 1) * 400deg)) rotateZ(70deg);
  }

  to {
    transform: translateY(0) rotateX(0) rotateY(0) rotateZ(0);
  }
}
</style>
