<script setup lang="ts">
// A player, with whatever lies in front of them.
import { computed } from 'vue';
import type { Game } from '../../../client/index.js';
import SeatBadge from '../../components/SeatBadge.vue';
import { namesOf } from '../board.js';
import { chips, chipsText } from './words.js';

const { game, stack } = defineProps<{
  game: Game;
  seat: number;
  stack: number;
  /** In place of the stack, such as "All-in". */
  note?: string;
  isReplay?: boolean;
}>();

// At a fuller table the word would crowd out the clock.
const stackText = computed(() => (game.players.length > 2 ? chipsText : chips)(stack));
</script>

<template>
  <div class="place" role="group" :aria-label="namesOf(game)[seat]">
    <div class="front"><slot /></div>
    <SeatBadge class="badge" :game :seat :note="note ?? stackText" :is-replay />
  </div>
</template>

<style scoped>
.place {
  container: seat / inline-size;
  position: relative;
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 0.25em;
}

.front {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 0.3em;
  min-height: calc(var(--card-width) * 1.4);
}

.place > .badge {
  align-self: center;
  width: min(100%, 13em);
  padding: 1px 0.35em;
  border-radius: 0.9em;
  text-align: start;
}

.place .badge :deep(:is(.words, small)) {
  font-size: 1em;
}

@container seat (width < 130px) {
  .place .badge :deep([role='timer']) {
    padding: 0;
    background: none;
    font-size: 0.9em;
  }
}
</style>
