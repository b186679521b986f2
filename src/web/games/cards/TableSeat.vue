<script setup lang="ts">
// A player, with whatever lies in front of them.
import { computed } from 'vue';
import type { Game } from '../../../client/index.js';
import SeatBadge from '../../components/SeatBadge.vue';
import { namesOf } from '../board.js';
import { chipsText } from './words.js';

const { game, isHeld } = defineProps<{
  game: Game;
  seat: number;
  stack: number;
  /** While a finished hand is on the table, in which nobody is to act. */
  isHeld: boolean;
  isReplay?: boolean;
}>();

const marked = computed(() => (isHeld ? { ...game, toAct: [] } : game));
</script>

<template>
  <div class="place" role="group" :aria-label="namesOf(game)[seat]">
    <div class="front"><slot /></div>
    <SeatBadge class="badge" :game="marked" :seat :note="`${chipsText(stack)} chips`" :is-replay />
  </div>
</template>

<style scoped>
.place {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-template-rows: 1fr auto;
  gap: 6px;
  min-width: 0;
  font-size: 0.875rem;
}

.front {
  display: flex;
  flex-wrap: wrap;
  align-content: var(--front-alignment, end);
  align-items: center;
  justify-content: center;
  gap: 4px 8px;
  line-height: 1.35;
}

.place > .badge {
  flex-wrap: wrap;
  justify-content: center;
  justify-self: center;
  width: min(100%, 220px);
  text-align: start;
}

/* Where a name would be squeezed out, the clock goes under it. */
.badge :deep(.words) {
  flex-basis: 5.5em;
}
</style>
