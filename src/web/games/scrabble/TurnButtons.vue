<script setup lang="ts">
import { computed, ref } from 'vue';
import AppButton from '../../components/AppButton.vue';
import { counted } from './squares.js';
import type { Turn } from './use-turn.js';

const { turn, hasLaid } = defineProps<{ turn: Turn; hasLaid: boolean; hasHint: boolean }>();
const emit = defineEmits<{ shuffled: [] }>();

const marked = computed(() => turn.marked.value);
const isReady = computed(() =>
  marked.value ? marked.value.length > 0 && turn.can('exchange') : hasLaid && turn.can('play'),
);

// A slip of the thumb should not cost a turn.
const isConfirming = ref(false);

function pass(): void {
  if (isConfirming.value) turn.pass();
  isConfirming.value = !isConfirming.value && turn.can('pass');
}
</script>

<template>
  <div class="buttons">
    <AppButton kind="primary" class="wide" :is-busy="!isReady" @click="turn.submit">
      {{ marked ? `Exchange ${counted(marked.length, 'tile')}` : 'Play' }}
    </AppButton>
    <AppButton @click="emit('shuffled')">Shuffle</AppButton>
    <AppButton :is-busy="!hasLaid" @click="turn.recall">Recall</AppButton>
    <AppButton :is-busy="!marked && !turn.can('exchange')" @click="turn.toggleExchange">
      {{ marked ? 'Cancel' : 'Exchange' }}
    </AppButton>
    <AppButton :is-busy="!turn.can('pass')" @click="pass" @blur="isConfirming = false">
      {{ isConfirming ? 'Yes, pass' : 'Pass' }}
    </AppButton>
    <AppButton v-if="hasHint" class="wide" @click="turn.layOutHint">Lay out the hint</AppButton>
  </div>
</template>

<style scoped>
.buttons {
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: 8px 6px;
}

.buttons > * {
  padding-inline: 6px;
  font-size: 0.9rem;
}

.wide {
  grid-column: 1 / -1;
  font-size: 1rem;
}
</style>
