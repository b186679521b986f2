<script setup lang="ts">
// Two lines under the board: the last play, and what to do next or what the laid tiles would score.
import { computed } from 'vue';
import { namesOf, type GameOf } from '../board.js';
import type { Placing } from './use-placing.js';
import type { Turn } from './use-turn.js';
import { scoreText } from './words.js';

const { placing, turn, hasLaid } = defineProps<{
  game: GameOf<'scrabble'>;
  placing: Placing;
  turn: Turn;
  hasLaid: boolean;
  isOpen: boolean;
}>();

const isScored = computed(() => turn.verdict.value && typeof turn.verdict.value !== 'string');

/** Null until the player has begun. */
const guidance = computed(() => {
  const { direction, isAimed } = placing.cursor.value;
  const verdict = turn.verdict.value;
  if (placing.slip.value) return placing.slip.value;
  if (turn.marked.value) return 'Choose the tiles to exchange.';
  if (turn.refusal.value) return '';
  if (verdict) return typeof verdict === 'string' ? verdict : scoreText(verdict);
  if (hasLaid) return '';
  if (placing.held.value) return 'Choose a square for it.';
  return isAimed ? `Going ${direction}. Choose the square again to turn.` : null;
});
</script>

<template>
  <div class="turn-note" aria-live="polite">
    <p v-if="isOpen && guidance !== null" :class="{ score: isScored }">{{ guidance }}</p>
    <p v-else-if="game.state.lastPlay" class="muted">
      <bdi>{{ namesOf(game)[game.state.lastPlay.seat] }}</bdi> played
      {{ scoreText(game.state.lastPlay) }}
    </p>
    <p v-else-if="isOpen">Drag your tiles to the board, or choose a square and then tiles.</p>
  </div>
</template>

<style scoped>
.turn-note {
  flex: 1;
  min-width: 0;
  max-height: 100%;
  overflow-y: auto;
}

.score {
  color: var(--good);
  font-size: 0.95rem;
  font-weight: 700;
}
</style>
