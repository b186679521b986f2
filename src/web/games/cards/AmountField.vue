<script setup lang="ts">
// A slider and a box for one amount. What was typed is never corrected: an amount outside the
// limits is marked, and the server says why it will not do.
import { computed, useId } from 'vue';
import { amountOf, within, type Limits } from './amounts.js';
import { chipsText } from './words.js';

const { limits } = defineProps<{ label: string; limits: Limits }>();
const typed = defineModel<string>({ required: true });

const id = useId();
const amount = computed(() => amountOf(typed.value));
const slid = computed(() => within(limits, amount.value ?? limits.min));
const isInvalid = computed(() => amount.value !== slid.value);
const note = computed(() => {
  const range = `${chipsText(limits.min)} to ${chipsText(limits.max)}`;
  if (amount.value === null) return `A whole number, ${range}`;
  return isInvalid.value ? `Not within ${range}` : range;
});
</script>

<template>
  <div class="amount">
    <p>
      <label :for="id">{{ label }}</label>
      <small :id="`${id}-note`" :class="isInvalid ? 'invalid' : 'muted'">{{ note }}</small>
    </p>
    <input
      type="range"
      :aria-label="`${label}, slider`"
      :min="limits.min"
      :max="limits.max"
      :value="slid"
      @input="typed = ($event.target as HTMLInputElement).value"
    />
    <input
      :id
      v-model="typed"
      inputmode="numeric"
      autocomplete="off"
      :aria-invalid="isInvalid"
      :aria-describedby="`${id}-note`"
    />
  </div>
</template>

<style scoped>
.amount {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 6.5em;
  align-items: center;
  gap: 0 12px;
}

p {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 8px;
  font-size: 0.85rem;
  line-height: 18px;
  white-space: nowrap;
}

[type='range'] {
  grid-row: 2;
  height: 26px;
  margin: 0;
}

[inputmode] {
  grid-area: 1 / 2 / span 2;
}

.invalid {
  color: var(--bad);
}

.amount > [aria-invalid='true'] {
  border-color: var(--bad);
}
</style>
