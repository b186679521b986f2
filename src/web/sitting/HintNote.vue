<script setup lang="ts">
import { computed } from 'vue';
import type { Hint } from '../../client/index.js';
import type { Board } from '../games/board.js';

const { hint, board } = defineProps<{ hint: Hint; board: Board }>();

const move = computed(() => board.moveText(hint.move));
// Some reasons begin by naming the move themselves.
const rest = computed(() =>
  hint.reason.startsWith(`${move.value} `)
    ? hint.reason.slice(move.value.length)
    : `. ${hint.reason}`,
);
</script>

<template>
  <p aria-live="polite">
    <strong>Hint: {{ move }}</strong
    >{{ rest }}
  </p>
</template>
