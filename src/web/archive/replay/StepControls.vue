<script setup lang="ts">
import { computed, onMounted, onUnmounted } from 'vue';
import AppButton from '../../components/AppButton.vue';

const { last } = defineProps<{ last: number; name: string }>();
const version = defineModel<number>({ required: true });

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const buttons = computed(() => [
  { label: 'To the start', to: 0, shape: 'M7 6v12M17 6l-6 6 6 6' },
  { label: 'Step back', key: '←', to: Math.max(version.value - 1, 0), shape: 'M15 6l-6 6 6 6' },
  { label: 'Step forward', key: '→', to: Math.min(version.value + 1, last), shape: 'M9 6l6 6-6 6' },
  { label: 'To the end', to: last, shape: 'M17 6v12M7 6l6 6-6 6' },
]);

function stepByKey(event: KeyboardEvent): void {
  const step = KEY_STEPS[event.key];
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const isInField =
    event.target instanceof Element && event.target.matches('input, select, textarea');
  if (step === undefined || hasModifier || isInField) return;
  event.preventDefault();
  event.stopPropagation();
  version.value += step;
}

// On the way down, because a board that has the focus has its own use for the arrows.
onMounted(() => addEventListener('keydown', stepByKey, { capture: true }));
onUnmounted(() => removeEventListener('keydown', stepByKey, { capture: true }));
</script>

<template>
  <div class="steps">
    <strong class="name" role="status">{{ name }}</strong>
    <input
      type="range"
      min="0"
      :max="last"
      :value="version"
      aria-label="Step"
      :aria-valuetext="name"
      @input="version = ($event.target as HTMLInputElement).valueAsNumber"
    />
    <div class="row" data-quick-taps>
      <AppButton
        v-for="{ label, key, to, shape } in buttons"
        :key="label"
        :aria-label="label"
        :title="key ? `${label} (${key})` : label"
        :is-busy="to === version"
        @click="version = to"
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="shape" /></svg>
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
/* They stay in view below a board that is taller than the screen. */
.steps {
  position: sticky;
  bottom: 0;
  z-index: 1;
  padding: 0 8px 4px;
  border-radius: var(--radius-small);
  background: var(--solid);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 2px;
}

.name {
  max-width: 100%;
  height: 1.5em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

input {
  width: 100%;
  height: 32px;
  margin: 0;
}

svg {
  width: 24px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 2.5;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
