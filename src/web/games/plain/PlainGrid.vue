<script setup lang="ts">
// One stop for Tab. The arrows move within it.
import { computed, shallowRef, useTemplateRef } from 'vue';
import { looksOf } from './cell-looks.js';
import { cellName, columnName, type Cell } from './cells.js';
import type { CellMarks } from './use-plain-turn.js';
import type { Grid } from './view-parts.js';

/** Only the grid that can be pressed has `marks`. */
const { grid, marks } = defineProps<{ grid: Grid; marks?: CellMarks; hasCaption: boolean }>();
const emit = defineEmits<{ pressed: [cell: Required<Cell>] }>();

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const MARK_WORDS = { playable: 'can be played', picked: 'chosen', hinted: 'hinted' } as const;
const MARKS = ['playable', 'picked', 'hinted'] as const;

const cells = computed(() => {
  const marked = MARKS.map((mark) => ({ mark, names: new Set(marks?.[mark].map(cellName)) }));
  return looksOf(grid.rows).map((looks, row) =>
    looks.map((look, column) => {
      const name = cellName({ row, column });
      const own = marked
        .filter(({ names }) => names.has(name) || names.has(cellName({ column })))
        .map(({ mark }) => mark);
      const label = [`${name}: ${look.words}`, ...own.map((mark) => MARK_WORDS[mark])].join(', ');
      return { ...look, label, classes: [...own, look.tint !== undefined && `tint-${look.tint}`] };
    }),
  );
});

const element = useTemplateRef('element');
const focused = shallowRef({ row: 0, column: 0 });
const stop = computed(() => {
  const { row, column } = focused.value;
  if (column < (grid.rows[row]?.length ?? 0)) return focused.value;
  return { row: grid.rows.findIndex(({ length }) => length > 0), column: 0 };
});

function step(event: KeyboardEvent): void {
  const [down, right] = STEPS[event.key] ?? [];
  if (down === undefined || right === undefined) return;
  event.preventDefault();
  let row = stop.value.row + down;
  while (grid.rows[row]?.length === 0) row += down;
  const buttons = element.value?.querySelectorAll('[role="row"]')[row]?.querySelectorAll('button');
  buttons?.[Math.max(0, Math.min(stop.value.column + right, buttons.length - 1))]?.focus();
}
</script>

<template>
  <figure
    :class="{ captioned: hasCaption }"
    :style="{ '--rows': grid.rows.length, '--columns': grid.width }"
  >
    <div class="sized">
      <figcaption v-if="hasCaption" class="muted">{{ grid.label }}</figcaption>
      <div class="line" aria-hidden="true">
        <span class="axis" />
        <span v-for="column in grid.width" :key="column" class="axis">{{
          columnName(column - 1)
        }}</span>
      </div>
      <div
        ref="element"
        role="grid"
        :aria-label="grid.label"
        data-quick-taps="distinct"
        @keydown="step"
      >
        <div
          v-for="(line, row) in cells"
          :key="row"
          role="row"
          class="line"
          :aria-hidden="line.length === 0 || undefined"
        >
          <span class="axis" aria-hidden="true">{{ row + 1 }}</span>
          <button
            v-for="({ short, text, words, label, classes }, column) in line"
            :key="column"
            type="button"
            role="gridcell"
            :class="classes"
            :aria-label="label"
            :aria-disabled="!marks"
            :title="short === words || !text ? undefined : words"
            :tabindex="row === stop.row && column === stop.column ? 0 : -1"
            @focus="focused = { row, column }"
            @click="marks && emit('pressed', { row, column })"
          >
            <span v-if="text" class="short" :style="{ '--letters': short.length }">{{
              short
            }}</span>
            <span v-if="text" class="text" :style="{ '--letters': text.length }">{{ text }}</span>
          </button>
        </div>
      </div>
    </div>
  </figure>
</template>

<style scoped>
figure {
  --axis: 16px;
  --caption: 0px;

  container-type: size;
  display: grid;
  place-content: safe center;
  margin: 0;
  overflow: auto;
}

.captioned {
  --caption: 20px;
}

.sized {
  --cell: clamp(
    9px,
    min(
      (100cqw - var(--axis) - 1px) / var(--columns),
      (100cqh - var(--axis) - var(--caption) - 1px) / var(--rows)
    ),
    88px
  );

  width: calc(var(--axis) + var(--columns) * var(--cell));
}

figcaption {
  padding-left: var(--axis);
  overflow: hidden;
  font-size: 0.85rem;
  line-height: var(--caption);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.line {
  display: grid;
  grid-template-columns: var(--axis) repeat(var(--columns), var(--cell));
  height: var(--axis);
}

[role='row'] {
  height: var(--cell);
}

.axis {
  align-self: center;
  color: var(--muted);
  font-size: min(0.7rem, var(--cell) * 0.8);
  line-height: 1;
  text-align: center;
}

button {
  container-type: inline-size;
  display: grid;
  place-content: center;
  min-width: 0;
  min-height: 0;
  margin: 1px;
  padding: 0;
  overflow: hidden;
  border: 0;
  border-radius: 14%;
  background: var(--tint, var(--glass));
  font-weight: 700;
  line-height: 1;
  white-space: nowrap;
}

button span {
  font-size: min(62cqw, 124cqw / var(--letters));
}

.text {
  display: none;
}

@container (width >= 32px) {
  .short {
    display: none;
  }

  .text {
    display: block;
  }
}

[class*='tint-'] {
  color: var(--on-accent);
}

.tint-0 {
  --tint: #8fb8ff;
}

.tint-1 {
  --tint: #f4f2ff;
}

.tint-2 {
  --tint: var(--bad);
}

.tint-3 {
  --tint: var(--good);
}

.tint-4 {
  --tint: #d9a9ff;
}

.tint-5 {
  --tint: #ffc48a;
}

.playable {
  box-shadow:
    inset 0 0 0 1px var(--accent),
    inset 0 0 0 2px var(--solid);
  cursor: pointer;
}

.playable:hover {
  filter: brightness(1.2);
}

.picked {
  --tint: var(--accent);

  color: var(--on-accent);
}

.hinted {
  outline: 3px dashed var(--accent);
  outline-offset: -3px;
  box-shadow: inset 0 0 0 4px var(--solid);
}

button:focus-visible {
  outline: 3px solid var(--text);
  outline-offset: -3px;
  box-shadow: inset 0 0 0 5px var(--solid);
}
</style>
