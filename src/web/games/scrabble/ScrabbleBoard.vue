<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import BoardNote from '../../components/BoardNote.vue';
import type { Controls, GameOf } from '../board.js';
import BlankChooser from './BlankChooser.vue';
import DraggedTile from './DraggedTile.vue';
import SquareGrid from './SquareGrid.vue';
import { counted } from './squares.js';
import TileRack from './TileRack.vue';
import TurnButtons from './TurnButtons.vue';
import TurnNote from './TurnNote.vue';
import { useDraft } from './use-draft.js';
import { useDragging } from './use-dragging.js';
import { usePlacing } from './use-placing.js';
import { useTurn } from './use-turn.js';
import ZoomButton from './ZoomButton.vue';
import ZoomFrame from './ZoomFrame.vue';

const { game, controls } = defineProps<{
  game: GameOf<'scrabble'>;
  controls: Controls | null;
  isReplay?: boolean;
}>();

const draft = useDraft(() => game);
const placing = usePlacing(draft);
const turn = useTurn(
  () => game,
  () => controls,
  draft,
  placing,
);
const { rack, laid, rows } = draft;
const { cursor, held, blank } = placing;
const { marked, refusal } = turn;
const { drag, grabTile, grabSquare } = useDragging(draft, placing);

const isOpen = computed(
  () => controls !== null && game.status === 'active' && rack.value.length > 0,
);
const values = computed(() => game.state.letterValues);

const zoom = useTemplateRef('zoom');

// At a shared screen the buttons come and go with each turn, and would take the focus with them.
const table = useTemplateRef('table');
watch(
  isOpen,
  () => {
    if (document.activeElement === document.body)
      table.value?.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  },
  { flush: 'post' },
);

function pressKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!isOpen.value && !event.key.startsWith('Arrow')) return;
  if (event.key === 'Enter') turn.submit();
  else if (placing.pressKey(event.key)) event.preventDefault();
}
</script>

<template>
  <div class="scrabble" :class="{ alone: isReplay && !game.you }">
    <div ref="table" class="table">
      <ZoomFrame ref="zoom" :cursor :laid>
        <SquareGrid
          :state="game.state"
          :rows
          :cursor
          :target="drag?.over"
          :is-open
          @pressed="isOpen && placing.pressSquare($event)"
          @grabbed="grabSquare"
          @keydown="pressKey"
        />
      </ZoomFrame>
      <BlankChooser v-if="blank" :values @chosen="placing.nameBlank" @cancelled="blank = null" />
    </div>
    <div class="facts">
      <TurnNote :game :placing :turn :has-laid="laid.length > 0" :is-open />
      <p class="bag muted">{{ counted(game.state.bagCount, 'tile') }} in the bag</p>
      <ZoomButton :is-zoomed="zoom?.isZoomed" @click="zoom?.toggle" />
    </div>
    <TileRack
      v-if="rack.length > 0"
      :tiles="rack"
      :laid
      :chosen="marked ?? (held ? [held] : [])"
      :lifted="drag?.tile"
      :values
      :is-open
      @pressed="turn.pressTile"
      @grabbed="grabTile"
    />
    <template v-if="isOpen">
      <TurnButtons
        :turn
        :has-laid="laid.length > 0"
        :has-hint="(controls?.hint?.move.type ?? 'pass') !== 'pass'"
        @shuffled="draft.shuffle"
      />
      <p class="keys muted">
        Arrows move, Space turns, letters and ? lay tiles, Backspace and Esc take back, Enter plays.
      </p>
      <BoardNote :text="refusal" />
      <DraggedTile v-if="drag" :drag :values />
    </template>
  </div>
</template>

<style scoped>
.scrabble {
  /* The facts, the rack and the buttons keep their room, so the board stays as they come and go. */
  --below: 144px;
  --side: min(100cqw, 640px, max(var(--room-height) - var(--below), 280px));

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  width: min(100%, 640px);
  margin-inline: auto;
}

.table {
  position: relative;
}

.facts {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 40px;
  font-size: clamp(0.8rem, 2.4cqw, 0.95rem);
  line-height: 1.2;
}

.bag {
  width: 5.4em;
  font-size: 0.75rem;
  text-align: right;
}

.keys {
  display: none;
  font-size: 0.75rem;
  text-align: center;
}

@container room (min-width: 600px) {
  @media (hover: hover) {
    .scrabble {
      --below: 166px;
    }

    .keys {
      display: block;
    }
  }
}

.scrabble.alone {
  --below: 44px;
}
</style>
