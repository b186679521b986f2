<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import type { Step } from './moves.js';

const PIECES = { q: 'Queen', r: 'Rook', b: 'Bishop', n: 'Knight' };

const { steps } = defineProps<{ steps: readonly Step[] }>();
const emit = defineEmits<{ chosen: [step: Step]; cancelled: [] }>();

const choices = computed(() =>
  Object.entries(PIECES).flatMap(([letter, name]) =>
    steps.filter(({ promotion }) => promotion === letter).map((step) => ({ name, step })),
  ),
);

const chooser = useTemplateRef('chooser');
const square = document.activeElement?.shadowRoot?.activeElement;
onMounted(() => chooser.value?.querySelector('button')?.focus());
onBeforeUnmount(() => square instanceof HTMLElement && square.focus());
</script>

<template>
  <div
    ref="chooser"
    class="chooser"
    role="dialog"
    aria-label="Promote to"
    @keydown.esc="emit('cancelled')"
  >
    <h2>Promote to</h2>
    <AppButton
      v-for="({ name, step }, place) in choices"
      :key="name"
      :kind="place === 0 ? 'primary' : 'plain'"
      @click="emit('chosen', step)"
    >
      {{ name }}
    </AppButton>
    <AppButton kind="quiet" class="cancel" @click="emit('cancelled')">Cancel</AppButton>
  </div>
</template>

<style scoped>
/* Clear of the last ranks, so that the tap which opens it cannot also choose. */
.chooser {
  position: absolute;
  top: 50%;
  left: 50%;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
  width: 250px;
  padding: 12px 16px 8px;
  border-radius: var(--radius);
  background: var(--solid);
  box-shadow: 0 12px 40px rgb(5 3 20 / 60%);
  text-align: center;
  translate: -50% -50%;
}

h2,
.cancel {
  grid-column: 1 / -1;
}
</style>
