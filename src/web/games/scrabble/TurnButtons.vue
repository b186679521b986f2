<script setup lang="ts">
import { computed, watch } from 'vue';
import AppButton from '../../components/AppButton.vue';
import { useConfirmation } from '../../composables/use-confirmation.js';
import { counted } from './squares.js';
import type { Turn } from './use-turn.js';

const { turn, hasLaid } = defineProps<{ turn: Turn; hasLaid: boolean; hasHint: boolean }>();
const emit = defineEmits<{ shuffled: [] }>();

const marked = computed(() => turn.marked.value);
const isReady = computed(() =>
  marked.value ? marked.value.length > 0 && turn.can('exchange') : hasLaid && turn.can('play'),
);

// A slip of the thumb should not cost a turn.
const isConfirming = useConfirmation();
watch([() => turn.can('pass'), () => hasLaid], () => (isConfirming.value = false));

function pass(): void {
  if (isConfirming.value) turn.pass();
  isConfirming.value = !isConfirming.value && turn.can('pass');
}
</script>

<template>
  <div class="buttons">
    <AppButton v-if="hasHint && !marked && !hasLaid" class="double" @click="turn.layOutHint">
      Lay out the hint
    </AppButton>
    <template v-else>
      <AppButton @click="emit('shuffled')">Shuffle</AppButton>
      <AppButton :is-busy="!hasLaid" @click="turn.recall">Recall</AppButton>
    </template>
    <AppButton :is-busy="!marked && !turn.can('exchange')" @click="turn.toggleExchange">
      {{ marked ? 'Cancel' : 'Exchange' }}
    </AppButton>
    <AppButton
      v-if="!marked"
      :is-busy="!turn.can('pass')"
      @click="pass"
      @blur="isConfirming = false"
    >
      {{ isConfirming ? 'Yes, pass' : 'Pass' }}
    </AppButton>
    <AppButton kind="primary" :class="{ double: marked }" :is-busy="!isReady" @click="turn.submit">
      {{ marked ? `Exchange ${counted(marked.length, 'tile')}` : 'Play' }}
    </AppButton>
  </div>
</template>

<style scoped>
.buttons {
  display: grid;
  grid-template-columns: 8fr 7fr 10fr 9fr 8fr;
  gap: 4px;
}

.buttons > .button {
  min-width: 0;
  padding-inline: 0;
  font-size: clamp(0.7rem, 3.5cqw, 0.95rem);
}

.double {
  grid-column: span 2;
}
</style>
