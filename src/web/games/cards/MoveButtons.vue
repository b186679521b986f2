<script setup lang="ts">
// One button for each of the legal moves that take no amount.
import AppButton from '../../components/AppButton.vue';
import type { Controls, Move } from '../board.js';

defineProps<{ moves: readonly Move[]; controls: Controls; textOf: (move: Move) => string }>();
</script>

<template>
  <div v-if="moves.length > 0" class="row">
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
.row > * {
  flex: 1;
}
</style>
