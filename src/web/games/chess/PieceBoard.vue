<script setup lang="ts">
// The squares and pieces. gchessboard does the dragging, the clicks and the keys.
import { GChessBoardElement } from 'gchessboard';
import type { MoveEndEvent, MoveStartEvent, Side } from 'gchessboard';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { GameOf } from '../board.js';
import { checkedSquare, stepOf, type Step } from './moves.js';

const { state, side, steps, hinted, isPending } = defineProps<{
  state: GameOf<'chess'>['state'];
  orientation: Side;
  /** Whose pieces can be picked up. It stays set between turns, or the board would drop the focus. */
  side?: Side;
  steps: readonly Step[];
  hinted?: Step;
  isPending: boolean;
}>();
const emit = defineEmits<{ moved: [from: string, to: string] }>();

const element = useTemplateRef('element');
const board = computed(() => (element.value instanceof GChessBoardElement ? element.value : null));
const animationDuration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 180;

const last = computed(() => stepOf(state.lastMove?.notation));
const checked = computed(() => checkedSquare(state));

// The element moves a piece by itself, so this also takes back a move that came to nothing.
watchPostEffect(() => {
  if (board.value && !isPending) board.value.fen = state.fen;
});
watchPostEffect(() => {
  if (board.value) board.value.arrows = hinted ? [{ from: hinted.from, to: hinted.to }] : [];
});
// The element labels the squares of a still board too, but a label counts only with a role.
watchPostEffect(() => {
  if (side !== undefined) return;
  for (const square of board.value?.shadowRoot?.querySelectorAll('td > [aria-label]') ?? [])
    square.setAttribute('role', 'img');
});

/** The square of the piece that was last picked up, and those that it can go to. */
let inPlay: string[] = [];

function showTargets({ detail }: CustomEvent<MoveStartEvent>): void {
  const targets = steps.filter(({ from }) => from === detail.from).map(({ to }) => to);
  inPlay = [detail.from, ...targets];
  detail.setTargets(targets);
}

/** Lets one press pick up another piece, where the element would only put the first one down. */
function changePiece(event: Event): void {
  const [pressed] = event.composedPath();
  const square = pressed instanceof HTMLElement ? pressed.dataset.square : undefined;
  if (square !== undefined && !inPlay.includes(square)) board.value?.cancelMove();
}

function finish(event: CustomEvent<MoveEndEvent>): void {
  const { from, to } = event.detail;
  if (steps.some((step) => step.from === from && step.to === to)) emit('moved', from, to);
  else event.preventDefault();
}
</script>

<template>
  <g-chess-board
    ref="element"
    data-quick-taps="distinct"
    :orientation
    :turn="side"
    :interactive="side !== undefined"
    :animation-duration="animationDuration"
    @movestart="showTargets"
    @moveend="finish"
    @pointerdown.capture="changePiece"
    @keydown.enter.space.capture="changePiece"
    @keydown.esc="board?.cancelMove()"
  >
    <template v-if="last">
      <div v-for="square in [last.from, last.to]" :key="square" :slot="square" class="last" />
    </template>
    <div v-if="checked" :key="checked" :slot="checked" class="check" />
  </g-chess-board>
</template>

<style scoped>
g-chess-board {
  --square-color-light: #ebe6fa;
  --square-color-dark: #6a5aa8;
  --square-color-light-hover: #fff3d6;
  --square-color-dark-hover: #8c7bd0;
  --square-color-light-active: var(--accent);
  --square-color-dark-active: #e0ad4c;
  --outline-color-light-active: var(--on-accent);
  --outline-color-dark-active: var(--on-accent);
  --outline-color-focus: #00c2a8;
  --outline-blur-radius: 0;
  --move-target-marker-color-light-square: rgb(34 26 69 / 60%);
  --move-target-marker-color-dark-square: rgb(16 10 40 / 75%);
  --move-target-marker-radius: 20%;
  --arrow-color-primary: rgb(0 170 120 / 88%);
  --inner-border-width: 0px;
  --coords-font-family: system-ui, sans-serif;
  --piece-drag-coarse-scale: 1.6;

  overflow: hidden;
  border-radius: var(--radius-small);
  isolation: isolate;
}

.last,
.check {
  position: absolute;
  inset: 0;
}

.last {
  background: rgb(255 200 90 / 42%);
  box-shadow: inset 0 0 0 2px #d99a22;
}

.check {
  border: 3px solid #c1121f;
  border-radius: 50%;
  background: radial-gradient(#ff4d4d 25%, rgb(255 77 77 / 35%));
}
</style>
