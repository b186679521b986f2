<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import type { Game } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { namesOf, type Board } from '../../games/board.js';
import { counted } from '../counted.js';
import EvaluationGraph from './EvaluationGraph.vue';
import MarkedMoves from './MarkedMoves.vue';
import RetryButton from './RetryButton.vue';
import { isOfCards, labelOf } from './standings.js';
import { useReview } from './use-review.js';

const { game } = defineProps<{ game: Game; board: Board }>();
const version = defineModel<number>({ required: true });
/** `go` also brings the board into view. */
const emit = defineEmits<{ go: [version: number] }>();

const { moves, turningPoint, accuracy, isBusy, refusal, ask } = useReview(game.id);
const summary = useTemplateRef('summary');
const names = computed(() => namesOf(game));
const current = computed(() => moves.value?.find(({ number }) => number === version.value));

async function review(): Promise<void> {
  const askedAt = version.value;
  if (!(await ask())) return;
  if (version.value === askedAt) version.value = turningPoint.value?.number ?? askedAt;
  await nextTick();
  // The button has gone, and the focus with it unless the reader has moved on.
  if (document.activeElement === document.body) summary.value?.focus({ preventScroll: true });
}
</script>

<template>
  <GlassPanel title="Review">
    <p ref="summary" role="status" tabindex="-1" :class="{ muted: !turningPoint }">
      <strong v-if="turningPoint">{{ turningPoint.text }}</strong>
      <template v-else-if="moves">{{ counted(moves.length, 'move') }} judged.</template>
      <template v-else-if="isBusy"
        >Going through the moves. This can take 20 seconds or more.</template
      >
      <template v-else>See where the game turned, and what was better.</template>
    </p>
    <AppButton v-if="!moves" kind="primary" :is-busy @click="review">Review the game</AppButton>
    <template v-else-if="moves.length > 0">
      <p v-if="accuracy" class="accuracy">
        <span class="muted">Accuracy</span>
        <template v-for="(percent, seat) in accuracy" :key="seat">
          <span v-if="percent !== null"
            ><bdi>{{ names[seat] }}</bdi> <strong>{{ Math.round(percent) }}%</strong></span
          >
        </template>
      </p>
      <EvaluationGraph v-if="!isOfCards(moves)" :moves :game :version @go="emit('go', $event)" />
      <p class="current">
        <template v-if="current">
          <bdi>{{ names[current.seat] }}</bdi>, <strong>{{ labelOf(current, board) }}</strong>:
          {{ current.played.verdict }}
        </template>
        <span v-else class="muted">Step to a move for its verdict.</span>
      </p>
      <RetryButton v-if="current?.retryOptions" :game :move="current" />
      <p v-if="moves.some(({ price, odds }) => price !== undefined && !odds)" class="muted">
        Odds and marks tell of a seat's cards, so each player sees only their own.
      </p>
      <MarkedMoves :moves :names :board :version @go="emit('go', $event)" />
    </template>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>

<style scoped>
[role='status'] {
  outline: none;
  overflow-wrap: anywhere;
}

.accuracy {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--gap);
  overflow-wrap: anywhere;
}

.current {
  min-height: 3em;
}
</style>
