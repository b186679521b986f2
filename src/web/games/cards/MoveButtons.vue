<script setup lang="ts">
// One button for each of the legal moves that take no amount.
import AppButton from '../../components/AppButton.vue';
import type { Controls, Move } from '../board.js';

defineProps<{ moves: readonly Move[]; controls: Controls; textOf: (move: Move) => string }>();
</script>

<template>
  <div class="moves">
    <AppButton
      v-for="move in moves"
      :key="textOf(move)"
      :is-busy="controls.isBusy"
      @click="controls.play(move)"
      >{{ textOf(move) }}</AppButton
    >
  </div>
</template>

<style scoped>
.moves {
  display: flex;
  gap: 6px;
}

.moves > .button {
  flex: 1 1 auto;
  padding-inline: 3px;
}
</style>
