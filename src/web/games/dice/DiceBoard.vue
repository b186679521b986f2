<script setup lang="ts">
import { computed } from 'vue';
import type { Controls, GameOf } from '../board.js';
import RaceLane from './RaceLane.vue';
import RollForm from './RollForm.vue';

const { game } = defineProps<{
  game: GameOf<'dice'>;
  controls: Controls | null;
  isReplay?: boolean;
}>();

const progress = computed(() => {
  const { round } = game.state;
  if (game.status === 'active') return `Round ${round + 1}`;
  return `${round} ${round === 1 ? 'round' : 'rounds'} played`;
});
</script>

<template>
  <p class="terms muted">
    <span>{{ progress }}</span>
    <span>First to {{ game.options.target.toLocaleString('en') }}</span>
  </p>
  <ul class="stack" :class="{ few: game.players.length <= 3 }" aria-label="The race">
    <RaceLane v-for="{ seat } in game.players" :key="seat" :game :seat :is-replay />
  </ul>
  <RollForm v-if="controls && game.status === 'active'" :game :controls />
</template>

<style scoped>
.terms {
  display: flex;
  justify-content: space-between;
  font-weight: 600;
}

ul {
  --die: 42px;

  padding: 0;
  list-style: none;
}

.few {
  --die: clamp(50px, 7vw, 76px);

  gap: 24px;
  padding-block: 8px;
}
</style>
