<script setup lang="ts">
// What is under a table: how a finished hand went, or else the seat's moves.
import { computed, useTemplateRef } from 'vue';
import type { Game } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import SeatClock from '../../components/SeatClock.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';

const { game } = defineProps<{
  game: Game;
  /** The lines that sum up the finished hand on the table, if there is one. */
  summary: readonly string[] | null;
  hasNext: boolean;
}>();
defineEmits<{ next: [] }>();

useKeptFocus(useTemplateRef<HTMLElement>('area'));

const dueSeat = computed(() => game.you?.seats.find((seat) => game.toAct.includes(seat)));
</script>

<template>
  <div ref="area" class="actions" role="group" aria-label="Actions" tabindex="-1">
    <div class="summary" aria-live="polite">
      <p v-for="(line, index) in summary" :key="index">{{ line }}</p>
    </div>
    <template v-if="hasNext">
      <p v-if="game.deadline" class="muted">
        <template v-if="dueSeat === undefined">Play goes on, and a clock is running.</template>
        <template v-else>
          Your clock is running in the next hand: <SeatClock :game :seat="dueSeat" />
        </template>
      </p>
      <AppButton kind="primary" data-holds-hand @click="$emit('next')">Next hand</AppButton>
    </template>
    <slot v-else-if="summary === null" />
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex-direction: column;
  gap: 10px;
  width: min(100%, 520px);
  margin-inline: auto;
  border-radius: var(--radius-small);
  outline-offset: 6px;
}

.actions:focus-visible {
  outline-width: 1px;
}

.actions:not(:has(p, button)) {
  outline: none;
}

.actions > p,
.summary {
  text-align: center;
}

.summary {
  font-weight: 600;
}

/* It stays in the page, so that what comes into it is read out. */
.summary:empty {
  position: absolute;
}
</style>
