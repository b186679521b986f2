<script setup lang="ts">
import type { Game } from '../../client/index.js';
import type { Board } from '../games/board.js';
import SeatBadge from './SeatBadge.vue';

defineProps<{ game: Game; board?: Board; isReplay?: boolean }>();
</script>

<template>
  <div class="seats">
    <SeatBadge
      v-for="{ seat } in game.players"
      :key="seat"
      :game
      :seat
      :note="board?.seatNote?.(game, seat)"
      :is-replay
    />
  </div>
</template>

<style scoped>
.seats {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(72px, 1fr));
  grid-auto-rows: 48px;
  gap: 6px;
}

.seats > * {
  container: seat / inline-size;
}
</style>
