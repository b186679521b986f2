<script setup lang="ts">
import { computed, onMounted, onUnmounted } from 'vue';
import AppButton from '../../components/AppButton.vue';

const { last } = defineProps<{ last: number }>();
const version = defineModel<number>({ required: true });

const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

const buttons = computed(() => [
  { label: 'To the start', to: 0, shape: 'M7 6v12M17 6l-6 6 6 6' },
  { label: 'Step back', to: Math.max(version.value - 1, 0), shape: 'M15 6l-6 6 6 6' },
  { label: 'Step forward', to: Math.min(version.value + 1, last), shape: 'M9 6l6 6-6 6' },
  { label: 'To the end', to: last, shape: 'M17 6v12M7 6l6 6-6 6' },
]);

function stepByKey(event: KeyboardEvent): void {
  const step = KEY_STEPS[event.key];
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const isInField = event.target instanceof Element && event.target.matches('input, select');
  if (step === undefined || hasModifier || isInField || event.defaultPrevented) return;
  event.preventDefault();
  version.value += step;
}

onMounted(() => addEventListener('keydown', stepByKey));
onUnmounted(() => removeEventListener('keydown', stepByKey));
</script>

<template>
  <div class="steps">
    <input
      type="range"
      min="0"
      :max="last"
      :value="version"
      aria-label="Step"
      @input="version = ($event.target as HTMLInputElement).valueAsNumber"
    />
    <div class="row">
      <AppButton
        v-for="{ label, to, shape } in buttons"
        :key="label"
        :aria-label="label"
        :title="label"
        :is-busy="to === version"
        @click="version = to"
      >
        <svg viewBox="0 0 24 24" aria-hidden="true"><path :d="shape" /></svg>
      </AppButton>
    </div>
    <small class="muted">
      Step {{ version.toLocaleString('en') }} of {{ last.toLocaleString('en') }}. The arrow keys
      work too.
    </small>
  </div>
</template>

<style scoped>
.steps {
  display: grid;
  justify-items: center;
  gap: 6px;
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
