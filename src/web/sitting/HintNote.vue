<script setup lang="ts">
import { computed } from 'vue';
import type { Hint } from '../../client/index.js';
import IconButton from '../components/IconButton.vue';
import type { Board } from '../games/board.js';

const { hint, board } = defineProps<{ hint: Hint; board: Board }>();
const emit = defineEmits<{ closed: [] }>();

// What three lines hold on a phone. The frame gives a longer hint the actions' place as well.
const MOST_UNDER_ACTIONS = 104;

const move = computed(() => board.moveText(hint.move));
// Some reasons begin by naming the move themselves.
const rest = computed(() =>
  hint.reason.startsWith(`${move.value} `)
    ? hint.reason.slice(move.value.length)
    : `. ${hint.reason}`,
);
const isLong = computed(() => (move.value + rest.value).length > MOST_UNDER_ACTIONS);
</script>

<template>
  <div class="note" :class="{ long: isLong }" :tabindex="isLong ? 0 : undefined">
    <IconButton
      v-if="isLong"
      class="close"
      kind="quiet"
      label="Close the hint"
      shape="M6 6l12 12M18 6L6 18"
      @click="emit('closed')"
    />
    <p aria-live="polite">
      <strong>Hint: {{ move }}</strong
      >{{ rest }}
    </p>
  </div>
</template>

<style scoped>
.long {
  display: flow-root;
}

.long .close {
  float: right;
  width: 32px;
  min-width: 0;
  min-height: 32px;
  margin: 0 -6px 0 4px;
}
</style>
