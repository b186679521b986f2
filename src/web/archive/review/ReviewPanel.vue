<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import type { Game } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { namesOf, type Board } from '../../games/board.js';
import { counted } from '../counted.js';
import EvaluationGraph from './EvaluationGraph.vue';
import { MARKS } from './standings.js';
import { useReview } from './use-review.js';

const { game, version } = defineProps<{ game: Game; board: Board; version: number }>();
const emit = defineEmits<{ go: [version: number] }>();

const { moves, isBusy, refusal, ask } = useReview(game.id);
const summary = useTemplateRef('summary');
const names = computed(() => namesOf(game));
const current = computed(() => moves.value?.find(({ number }) => number === version));
const marked = computed(() =>
  (moves.value ?? []).flatMap((move) => (move.mark ? [{ ...move, ...MARKS[move.mark] }] : [])),
);

async function review(): Promise<void> {
  if (!(await ask())) return;
  await nextTick();
  // The button has gone, and the focus with it unless the reader has moved on.
  if (document.activeElement === document.body) summary.value?.focus({ preventScroll: true });
}
</script>

<template>
  <GlassPanel title="Review">
    <p ref="summary" role="status" tabindex="-1" class="muted">
      <template v-if="moves">
        {{ counted(moves.length, 'move') }} judged, {{ marked.length || 'none' }} marked.
      </template>
      <template v-else-if="isBusy"
        >Going through the moves. This can take 20 seconds or more.</template
      >
      <template v-else>See where the game turned, and what was better.</template>
    </p>
    <AppButton v-if="!moves" kind="primary" :is-busy @click="review">Review the game</AppButton>
    <template v-else-if="moves.length > 0">
      <EvaluationGraph :moves :game :version @go="emit('go', $event)" />
      <p class="current">
        <template v-if="current">
          <bdi>{{ names[current.seat] }}</bdi>:
          <strong>{{ board.moveText(current.played.move) }}</strong> ({{ current.played.verdict }})
        </template>
        <span v-else class="muted">Step to a move for its verdict.</span>
      </p>
      <ol v-if="marked.length > 0" aria-label="Marked moves">
        <li v-for="{ number, seat, symbol, word, played, best, comment } in marked" :key="number">
          <button
            type="button"
            :aria-current="number === version ? 'step' : undefined"
            @click="emit('go', number)"
          >
            <strong
              ><span class="symbol" aria-hidden="true">{{ symbol }}</span> {{ word }} at step
              {{ number }}</strong
            >
            <span
              ><bdi>{{ names[seat] }}</bdi
              >: {{ board.moveText(played.move) }}</span
            >
            <span v-if="comment" class="muted">{{ comment }}</span>
            <span>Better: {{ board.moveText(best.move) }} ({{ best.verdict }})</span>
          </button>
        </li>
      </ol>
    </template>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>

<style scoped>
.current {
  min-height: 1.5em;
}

ol {
  display: grid;
  gap: 6px;
  max-height: 320px;
  margin: -5px;
  padding: 5px;
  overflow-y: auto;
  list-style: none;
  scrollbar-color: var(--edge) transparent;
}

li button {
  display: grid;
  gap: 2px;
  width: 100%;
  padding: 8px 12px;
  border: 1px solid transparent;
  border-radius: var(--radius-small);
  background: var(--well);
  font-size: 0.92rem;
  text-align: left;
  cursor: pointer;
}

li button:hover,
li button[aria-current] {
  border-color: var(--accent);
}

.symbol {
  color: var(--bad);
}
</style>
