<script setup lang="ts">
// What is under a table: how a finished hand went, and the seat's moves. Its height never changes.
import { useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import BoardNote from '../../components/BoardNote.vue';
import { useKeptFocus } from '../../composables/use-kept-focus.js';
import type { Controls } from '../board.js';
import type { TableGame } from './finished-hand.js';

defineProps<{
  game: TableGame;
  controls: Controls | null;
  /** The lines that sum up the finished hand on the table, if there is one. */
  summary: readonly string[] | null;
}>();

useKeptFocus(useTemplateRef<HTMLElement>('area'));
</script>

<template>
  <div ref="area" class="actions" role="group" aria-label="Actions" tabindex="-1">
    <!-- A long summary scrolls, so the keyboard must reach it. -->
    <div class="summary" aria-live="polite" :tabindex="summary?.[1] ? 0 : undefined">
      <p v-for="(line, index) in summary" :key="index">{{ line }}</p>
    </div>
    <template v-if="controls && game.status === 'active'">
      <slot v-if="!game.state.paused" :controls />
      <AppButton
        v-else-if="game.you?.legal.length"
        kind="primary"
        :is-busy="controls.isBusy"
        @click="controls.play({ type: 'ready' })"
        >Next hand</AppButton
      >
      <BoardNote :text="controls.refusal" />
    </template>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: end;
  width: min(100%, 520px);
  height: 160px;
  margin-inline: auto;
  border-radius: var(--radius-small);
  outline: none;
  text-align: center;
}

.summary {
  flex: 1 1 0;
  overflow-y: auto;
  font-size: 0.9rem;
  font-weight: 600;
  line-height: 1.3;
}
</style>
