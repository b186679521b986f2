<script setup lang="ts">
// A game's seats and its board, as the live page and the replay both show them.
import type { Game } from '../../client/index.js';
import type { Board, Controls } from '../games/board.js';
import SeatBadge from './SeatBadge.vue';

defineProps<{ board: Board; game: Game; controls: Controls | null; isReplay?: boolean }>();
</script>

<template>
  <div v-if="!board.drawsSeats" class="seats">
    <SeatBadge
      v-for="{ seat } in game.players"
      :key="seat"
      :game
      :seat
      :note="board.seatNote?.(game, seat)"
      :is-replay
    />
  </div>
  <component :is="board.component" :game :controls :is-replay />
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 8px;
}
</style>
