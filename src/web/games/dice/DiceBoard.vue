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

// Boxes for real dice take the room of a lane or two.
const isCrowded = computed(() => game.players.length > (game.options.dice === 'manual' ? 2 : 3));

const progress = computed(() => {
  const { round } = game.state;
  if (game.status === 'active') return `Round ${round + 1}`;
  return `${round} ${round === 1 ? 'round' : 'rounds'} played`;
});
</script>

<template>
  <div class="dice-board">
    <p class="terms muted">
      <span>{{ progress }}</span>
      <span>First to {{ game.options.target.toLocaleString('en') }}</span>
    </p>
    <ul class="stack" :class="{ crowded: isCrowded }" aria-label="The race" tabindex="0">
      <RaceLane v-for="{ seat } in game.players" :key="seat" :game :seat :is-crowded :is-replay />
    </ul>
    <RollForm v-if="controls && game.status === 'active'" :game :controls />
  </div>
</template>

<style scoped>
.dice-board {
  display: flex;
  flex-direction: column;
  gap: 8px;
  height: var(--room-height);
}

.terms {
  display: flex;
  justify-content: space-between;
  font-weight: 600;
}

ul {
  --die: clamp(50px, 10cqw, 76px);

  flex: 1;
  gap: 24px;
  padding: calc(var(--room-height) / 9) 2px 2px;
  overflow: hidden auto;
  list-style: none;
}

.crowded {
  --die: clamp(28px, 6cqw, 42px);

  gap: clamp(2px, 1cqw, 12px);
  padding-top: 2px;
}
</style>
