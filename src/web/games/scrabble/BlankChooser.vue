<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import AppButton from '../../components/AppButton.vue';
import { BLANK, type State } from './squares.js';

const { values } = defineProps<{ values: State['letterValues'] }>();
const emit = defineEmits<{ chosen: [letter: string]; cancelled: [] }>();

const letters = computed(() =>
  Object.keys(values)
    .filter((letter) => letter !== BLANK)
    .toSorted(),
);

const chooser = useTemplateRef('chooser');
const opener = document.activeElement;
onMounted(() => chooser.value?.querySelector('button')?.focus());
onBeforeUnmount(() => opener instanceof HTMLElement && opener.focus());

function typeLetter({ key }: KeyboardEvent): void {
  if (letters.value.includes(key.toUpperCase())) emit('chosen', key.toUpperCase());
}
</script>

<template>
  <div
    ref="chooser"
    class="chooser"
    role="dialog"
    aria-label="The blank stands for"
    @keydown.exact="typeLetter"
    @keydown.shift.exact="typeLetter"
    @keydown.esc="emit('cancelled')"
  >
    <h2>The blank stands for</h2>
    <button v-for="letter in letters" :key="letter" class="letter" @click="emit('chosen', letter)">
      {{ letter }}
    </button>
    <AppButton kind="quiet" class="cancel" @click="emit('cancelled')">Cancel</AppButton>
  </div>
</template>

<style scoped>
.chooser {
  position: absolute;
  top: 50%;
  left: 50%;
  z-index: 2;
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  gap: 4px;
  width: min(100%, 360px);
  padding: 10px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--solid);
  box-shadow: 0 12px 40px rgb(5 3 20 / 60%);
  text-align: center;
  translate: -50% -50%;
}

h2 {
  grid-column: 1 / -1;
  margin-bottom: 4px;
}

.letter {
  min-height: 44px;
  padding: 0;
  border: 0;
  border-radius: 8px;
  background: var(--glass-strong);
  font-weight: 700;
  cursor: pointer;
}

.cancel {
  grid-column: span 2;
}
</style>
