<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { namesOf, type Controls, type GameOf } from '../board.js';
import BlankChooser from './BlankChooser.vue';
import SquareGrid from './SquareGrid.vue';
import { counted } from './squares.js';
import TileRack from './TileRack.vue';
import TurnButtons from './TurnButtons.vue';
import { useDraft } from './use-draft.js';
import { usePlacing } from './use-placing.js';
import { useTurn } from './use-turn.js';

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
const { cursor, held, blank, slip } = placing;
const { marked, verdict, refusal } = turn;

const isOpen = computed(
  () => controls !== null && game.status === 'active' && rack.value.length > 0,
);
const values = computed(() => game.state.letterValues);

const scoreText = ({ words, score }: { words: { word: string }[]; score: number }): string =>
  `${words.map(({ word }) => word.toUpperCase()).join(', ')} for ${counted(score, 'point')}`;

const guidance = computed(() => {
  const { direction, isAimed } = cursor.value;
  if (slip.value) return slip.value;
  if (marked.value) return 'Choose the tiles to exchange.';
  if (typeof verdict.value === 'string') return verdict.value;
  if (verdict.value) return scoreText(verdict.value);
  if (laid.value.length > 0) return '';
  if (held.value) return 'Choose a square for it.';
  return isAimed
    ? `Going ${direction}. Choose the square again to turn.`
    : 'Choose a square, then type or tap your tiles.';
});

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
  <div class="scrabble stack">
    <div ref="table" class="table">
      <SquareGrid
        :state="game.state"
        :rows
        :cursor
        :is-open
        @pressed="isOpen && placing.pressSquare($event)"
        @keydown="pressKey"
      />
      <BlankChooser v-if="blank" :values @chosen="placing.nameBlank" @cancelled="blank = null" />
    </div>
    <div class="row facts muted">
      <p aria-live="polite">
        <template v-if="game.state.lastPlay">
          <bdi>{{ namesOf(game)[game.state.lastPlay.seat] }}</bdi> played
          {{ scoreText(game.state.lastPlay) }}
        </template>
      </p>
      <p>{{ counted(game.state.bagCount, 'tile') }} in the bag</p>
    </div>
    <TileRack
      v-if="rack.length > 0"
      :tiles="rack"
      :laid
      :chosen="marked ?? (held ? [held] : [])"
      :values
      :is-open
      @pressed="turn.pressTile"
    />
    <template v-if="isOpen">
      <RefusalNote v-if="refusal" :text="refusal" />
      <p
        v-else
        class="guidance"
        :class="{ score: verdict && typeof verdict !== 'string' }"
        aria-live="polite"
      >
        {{ guidance }}
      </p>
      <TurnButtons
        :turn
        :has-laid="laid.length > 0"
        :has-hint="(controls?.hint?.move.type ?? 'pass') !== 'pass'"
        @shuffled="draft.shuffle"
      />
      <p class="keys muted">
        On the board, arrows move, Space turns, letters lay tiles and ? lays a blank. Backspace
        takes one back, Escape takes all, and Enter plays.
      </p>
    </template>
  </div>
</template>

<style scoped>
.scrabble {
  gap: 8px;
  width: min(100%, clamp(440px, 100dvh - 340px, 640px));
  margin-inline: auto;
}

.table {
  position: relative;
  container-type: inline-size;
}

.facts {
  justify-content: space-between;
  gap: 0 12px;
  font-size: 0.85rem;
}

.guidance {
  min-height: 1.6rem;
  font-size: 0.9rem;
  line-height: 1.6rem;
  text-align: center;
}

.score {
  color: var(--good);
  font-size: 1rem;
  font-weight: 700;
}

.keys {
  font-size: 0.75rem;
  text-align: center;
}

@media (hover: none) {
  .keys {
    display: none;
  }
}
</style>
