<script setup lang="ts">
import { computed, useId } from 'vue';
import LetterTile from './LetterTile.vue';
import { EMPTY, isBlank, isSame, isTaken, markAt, squareName } from './squares.js';
import type { Square, State } from './squares.js';
import type { Cursor } from './use-placing.js';

const PREMIUMS: Readonly<Record<string, Readonly<{ short: string; name: string }>>> = {
  d: { short: '2L', name: 'double letter' },
  t: { short: '3L', name: 'triple letter' },
  D: { short: '2W', name: 'double word' },
  T: { short: '3W', name: 'triple word' },
};

const { state, rows, cursor } = defineProps<{
  state: State;
  /** With the tiles that are not yet played. */
  rows: readonly string[];
  cursor: Cursor;
  isOpen: boolean;
}>();
const emit = defineEmits<{ pressed: [square: Square] }>();

const id = useId();
const idOf = (square: Square): string => `${id}-${squareName(square)}`;

const cells = computed(() =>
  rows.map((line, row) =>
    Array.from(line, (mark, column) => {
      const square = { row, column };
      const letter = mark === EMPTY ? undefined : mark;
      const premium = letter ? undefined : PREMIUMS[markAt(state.premiums, square) ?? EMPTY];
      const isLaid = letter !== undefined && !isTaken(state.board, square);
      const isLast = state.lastPlay?.squares.some((one) => isSame(one, square)) ?? false;
      const isCentre = row === column && row * 2 + 1 === rows.length;
      const words = [
        squareName(square),
        letter && `${isBlank(letter) ? 'blank as ' : ''}${letter.toUpperCase()}`,
        premium?.name,
        isLaid && 'not yet played',
        isLast && 'last play',
      ];
      const label = words.filter(Boolean).join(', ');
      return { square, letter, premium, isLaid, isLast, isCentre, label };
    }),
  ),
);
</script>

<template>
  <div
    class="grid"
    :class="{ open: isOpen }"
    role="grid"
    aria-label="Board"
    tabindex="0"
    :aria-activedescendant="idOf(cursor.square)"
  >
    <div v-for="(line, row) in cells" :key="row" role="row">
      <div
        v-for="{ square, letter, premium, isLaid, isLast, isCentre, label } in line"
        :id="idOf(square)"
        :key="square.column"
        role="gridcell"
        :aria-label="label"
        :title="premium?.name"
        :data-column="row === 0 ? squareName(square).charAt(0) : undefined"
        :data-row="square.column === 0 ? row + 1 : undefined"
        :class="[
          premium?.name,
          { cursor: isSame(square, cursor.square), aimed: isOpen && cursor.isAimed },
        ]"
        @click="emit('pressed', square)"
      >
        <LetterTile
          v-if="letter"
          :letter
          :values="state.letterValues"
          :class="{ laid: isLaid, last: isLast }"
        />
        <svg
          v-else-if="isOpen && cursor.isAimed && isSame(square, cursor.square)"
          viewBox="0 0 10 10"
          class="arrow"
          :class="cursor.direction"
          aria-hidden="true"
        >
          <path d="M2 4h3V2l3.5 3L5 8V6H2z" />
        </svg>
        <svg v-else-if="isCentre" viewBox="0 0 10 10" aria-hidden="true">
          <path d="M5 1.5l.9 2.4 2.5.1-2 1.6.7 2.5L5 6.7 2.9 8.1l.7-2.5-2-1.6 2.5-.1z" />
        </svg>
        <span v-else-if="premium" class="premium">{{ premium.short }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  display: grid;
  gap: 0.35cqw;
  padding: 3.8cqw 0.7cqw 0.7cqw 4.2cqw;
  border-radius: 1.6cqw;
  background: #191540;
  font-size: 4cqw;
  user-select: none;
  touch-action: manipulation;
}

.open {
  cursor: pointer;
}

[role='row'] {
  display: flex;
  gap: inherit;
}

[role='gridcell'] {
  position: relative;
  flex: 1 1 0;
  aspect-ratio: 1;
  border-radius: 16%;
  background: #322c63;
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
  inset: auto 0 calc(100% + 0.6cqw);
  content: attr(data-column);
}

[data-row]::after {
  top: 30%;
  right: 100%;
  width: 4.2cqw;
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

.premium,
svg {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
  fill: currentColor;
  font-size: 0.62em;
  font-weight: 600;
  line-height: 1;
}

.arrow {
  color: var(--accent);
}

.down {
  rotate: 90deg;
}

.cursor.aimed,
.grid:focus-visible .cursor {
  z-index: 1;
  outline: 2px solid var(--accent);
}

.grid .last {
  background: #c9f2dc;
  box-shadow: inset 0 0 0 0.11em #1d8a5a;
}

.grid .laid {
  z-index: 1;
  outline: 1px dashed var(--text);
  background: var(--accent);
}
</style>
