<script setup lang="ts">
import { computed, ref } from 'vue';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { namesOf, type Controls, type GameOf } from '../board.js';
import DrawButtons from './DrawButtons.vue';
import { sideOf, stepOf } from './moves.js';
import PieceBoard from './PieceBoard.vue';
import PromotionChooser from './PromotionChooser.vue';
import TypedMove from './TypedMove.vue';
import { usePieceMoves } from './use-piece-moves.js';

const { game, controls } = defineProps<{
  game: GameOf<'chess'>;
  controls: Controls | null;
  isReplay?: boolean;
}>();

const { steps, promotions, isPending, drop, send } = usePieceMoves(
  () => game,
  () => controls,
);

const isPlaying = computed(() => controls !== null && game.status === 'active');
const side = computed(() => (isPlaying.value && game.you ? sideOf(game.you.seat) : undefined));
const hinted = computed(() =>
  controls?.hint?.move.type === 'move' ? stepOf(controls.hint.move.notation) : undefined,
);

const isFlipped = ref(false);
const orientation = computed(() => {
  const isBlack = game.you?.seats.includes(0) === false;
  return isBlack === isFlipped.value ? 'white' : 'black';
});

const news = computed(() => {
  const { lastMove, check, drawOffer } = game.state;
  const isOn = game.outcome === null;
  return [
    lastMove && `Last move: ${lastMove.san}.`,
    isOn && check && 'Check.',
    isOn && drawOffer !== null && `${namesOf(game)[drawOffer]} offers a draw.`,
  ]
    .filter(Boolean)
    .join(' ');
});
</script>

<template>
  <div class="chess stack">
    <div class="table">
      <PieceBoard :state="game.state" :orientation :side :steps :hinted :is-pending @moved="drop" />
      <PromotionChooser
        v-if="promotions.length > 0"
        :steps="promotions"
        @chosen="send"
        @cancelled="promotions = []"
      />
    </div>
    <div class="row under">
      <p aria-live="polite">{{ news }}</p>
      <small class="muted">
        Pieces by
        <a href="https://commons.wikimedia.org/wiki/User:Cburnett" rel="noreferrer">Cburnett</a>,
        adapted,
        <a href="https://creativecommons.org/licenses/by-sa/3.0/" rel="noreferrer">CC BY-SA 3.0</a>
      </small>
    </div>
    <RefusalNote :text="controls?.refusal" />
    <TypedMove v-if="controls && isPlaying" :controls :is-to-act="steps.length > 0" />
    <div class="row buttons">
      <DrawButtons v-if="controls && isPlaying" :game :controls />
      <AppButton kind="quiet" @click="isFlipped = !isFlipped">Turn the board</AppButton>
    </div>
  </div>
</template>

<style scoped>
.chess {
  gap: 8px;
  width: min(100%, clamp(400px, 100dvh - 290px, 600px));
  margin-inline: auto;
}

.table {
  position: relative;
}

.under {
  justify-content: space-between;
  gap: 0 12px;
}

.under p {
  flex: 1 1 12em;
  min-height: 1.5em;
}

small {
  font-size: 0.7rem;
}

small a {
  color: inherit;
}

.buttons {
  justify-content: center;
}
</style>
