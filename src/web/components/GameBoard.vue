<script setup lang="ts">
// A game's seats and its board, as the live page and the replay both show them.
import type { Game } from '../../client/index.js';
import type { Board, Controls } from '../games/board.js';
import SeatRow from './SeatRow.vue';

defineProps<{ board: Board; game: Game; controls: Controls | null; isReplay?: boolean }>();
</script>

<template>
  <SeatRow v-if="!board.drawsSeats" :game :board :is-replay />
  <component :is="board.component" :game :controls :is-replay />
</template>
