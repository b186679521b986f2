<script setup lang="ts">
import { computed } from 'vue';
import LetterTile from './LetterTile.vue';
import { EMPTY, isBlank, isSame, isTaken, markAt, squareName } from './squares.js';
import type { Direction, Square, State } from './squares.js';

const PREMIUMS: Readonly<Record<string, Readonly<{ short: string; name: string }>>> = {
  d: { short: '2L', name: 'double letter' },
  t: { short: '3L', name: 'triple letter' },
  D: { short: '2W', name: 'double word' },
  T: { short: '3W', name: 'triple word' },
};

const { state, square, rows } = defineProps<{
  state: State;
  square: Square;
  /** With the tiles that are not yet played. */
  rows: readonly string[];
  /** The cursor's direction, while it is aimed here. */
  aim: Direction | null;
}>();

const name = squareName(square);
const isCentre = square.row === square.column && square.row * 2 + 1 === rows.length;
const letter = computed(() => (isTaken(rows, square) ? markAt(rows, square) : undefined));
const premium = computed(() =>
  letter.value ? undefined : PREMIUMS[markAt(state.premiums, square) ?? EMPTY],
);
const isLaid = computed(() => letter.value !== undefined && !isTaken(state.board, square));
const isLast = computed(() => state.lastPlay?.squares.some((one) => isSame(one, square)));

const label = computed(() =>
  [
    name,
    letter.value && `${isBlank(letter.value) ? 'blank as ' : ''}${letter.value.toUpperCase()}`,
    premium.value?.name,
    isLaid.value && 'not yet played',
    isLast.value && 'last play',
  ]
    .filter(Boolean)
    .join(', '),
);
</script>

<template>
  <div
    role="gridcell"
    :aria-label="label"
    :title="premium?.name"
    :data-square="name"
    :data-column="square.row === 0 ? name.charAt(0) : undefined"
    :data-row="square.column === 0 ? square.row + 1 : undefined"
    :class="{ aimed: aim, laid: isLaid, last: isLast }"
  >
    <div class="face" :class="premium?.name">
      <LetterTile v-if="letter" :letter :values="state.letterValues" />
      <svg v-else-if="aim" viewBox="0 0 10 10" class="arrow" :class="aim" aria-hidden="true">
        <path d="M2 4h3V2l3.5 3L5 8V6H2z" />
      </svg>
      <svg v-else-if="isCentre" viewBox="0 0 10 10" aria-hidden="true">
        <path d="M5 1.5l.9 2.4 2.5.1-2 1.6.7 2.5L5 6.7 2.9 8.1l.7-2.5-2-1.6 2.5-.1z" />
      </svg>
      <template v-else-if="premium">{{ premium.short }}</template>
    </div>
  </div>
</template>

<style scoped>
[role='gridcell'] {
  position: relative;
  flex: 1 1 0;
  aspect-ratio: 1;
  border-radius: 16%;
}

/* The gaps belong to the squares, so that no tap or tile falls between two. */
.face {
  position: absolute;
  inset: 0.17cqw;
  display: grid;
  place-items: center;
  border-radius: inherit;
  background: #322c63;
  fill: currentColor;
  font-size: 0.62em;
  font-weight: 600;
  line-height: 1;
}

.face > * {
  position: absolute;
  inset: 0;
  font-size: 4cqw;
}

[data-column]::before,
[data-row]::after {
  position: absolute;
  color: var(--muted);
  font-size: 0.62em;
  line-height: 1;
  text-align: center;
}

[data-column]::before {
  inset: auto 0 calc(100% + 0.5cqw);
  content: attr(data-column);
}

[data-row]::after {
  top: 30%;
  right: 100%;
  width: 4cqw;
  content: attr(data-row);
}

.double.letter {
  background: #2a5d85;
}

.triple.letter {
  background: #1f56cf;
}

.double.word {
  background: #84407a;
}

.triple.word {
  background: #b92f48;
}

.arrow {
  fill: var(--accent);
}

.down {
  rotate: 90deg;
}

.aimed {
  z-index: 1;
  outline: 2px solid var(--accent);
}

.last .tile {
  background: #c9f2dc;
  box-shadow: inset 0 0 0 0.11em #1d8a5a;
}

.laid {
  z-index: 1;
  cursor: grab;
  touch-action: none;
}

.laid .tile {
  outline: 1px dashed var(--text);
  background: var(--accent);
}
</style>
