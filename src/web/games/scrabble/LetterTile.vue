<script setup lang="ts">
import { BLANK, isBlank, type State } from './squares.js';

defineProps<{ letter: string; values: State['letterValues'] }>();
</script>

<template>
  <span class="tile" aria-hidden="true">
    <b :class="{ blank: isBlank(letter) }">{{ letter === BLANK ? '' : letter.toUpperCase() }}</b>
    <small v-if="!isBlank(letter)">{{ values[letter] }}</small>
  </span>
</template>

<style scoped>
.tile {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  border-radius: 16%;
  color: var(--on-accent);
  background: #f6ecd6;
  box-shadow: inset 0 -0.09em rgb(90 60 10 / 30%);
  line-height: 1;
}

b {
  margin: 0 0.22em 0.16em 0;
}

.blank {
  display: grid;
  place-items: center;
  width: 1.5em;
  height: 1.5em;
  margin: 0;
  border: 1px solid;
  border-radius: 50%;
  font-size: 0.85em;
}

small {
  position: absolute;
  right: 6%;
  bottom: 8%;
  font-size: 0.45em;
  font-weight: 600;
  letter-spacing: -0.08em;
}
</style>
