<script setup lang="ts">
// A game's seats and its board, as the live page and the replay both show them.
import type { Game } from '../../client/index.js';
import type { Board, Controls } from '../games/board.js';
import SeatRow from './SeatRow.vue';

defineProps<{ board: Board; game: Game; controls: Controls | null; isReplay?: boolean }>();
</script>

<template>
  <div class="game-board" :class="{ 'with-seats': !board.drawsSeats }">
    <SeatRow v-if="!board.drawsSeats" :game :board :is-replay />
    <div class="room"><component :is="board.component" :game :controls :is-replay /></div>
  </div>
</template>

<style scoped>
.game-board {
  /* A page says how much of the screen's height it needs for itself. */
  --height: clamp(440px, 100svh - var(--around-board, 290px), 820px);
  --seats-height: 0px;
  --room-height: calc(var(--height) - var(--seats-height));

  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: var(--height);
}

.with-seats {
  --seats-height: 56px;
}

.room {
  container: room / inline-size;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
}
</style>
