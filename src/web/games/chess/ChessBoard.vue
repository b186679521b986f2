<script setup lang="ts">
import { computed, ref } from 'vue';
import BoardNote from '../../components/BoardNote.vue';
import IconButton from '../../components/IconButton.vue';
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
  <div class="chess">
    <div class="table">
      <PieceBoard :state="game.state" :orientation :side :steps :hinted :is-pending @moved="drop" />
      <PromotionChooser
        v-if="promotions.length > 0"
        :steps="promotions"
        @chosen="send"
        @cancelled="promotions = []"
      />
    </div>
    <p aria-live="polite">{{ news }}</p>
    <div class="buttons">
      <template v-if="controls && isPlaying">
        <TypedMove :controls :is-to-act="steps.length > 0" />
        <DrawButtons :game :controls />
      </template>
      <IconButton
        kind="quiet"
        label="Turn the board"
        shape="M8 19V5L4 9M16 5v14l4-4"
        @click="isFlipped = !isFlipped"
      />
    </div>
    <small class="muted">
      Pieces by
      <a href="https://commons.wikimedia.org/wiki/User:Cburnett" rel="noreferrer">Cburnett</a>,
      adapted,
      <a href="https://creativecommons.org/licenses/by-sa/3.0/" rel="noreferrer">CC BY-SA 3.0</a>
    </small>
    <BoardNote :text="controls?.refusal" />
  </div>
</template>

<style scoped>
.chess {
  --under-board: 98px;
  --side: min(100cqw, var(--room-height) - var(--under-board));

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  width: clamp(min(100cqw, 366px), var(--side), 100cqw);
  margin-inline: auto;
}

.table {
  position: relative;
  width: var(--side);
  margin-inline: auto;
}

p {
  height: 1.5em;
  overflow: hidden;
  font-size: 0.875rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.buttons {
  display: flex;
  justify-content: end;
  gap: 6px;
}

.buttons :deep(.button) {
  font-size: 0.9rem;
}

small {
  font-size: 0.7rem;
  text-align: right;
}

small a {
  color: inherit;
}
</style>
