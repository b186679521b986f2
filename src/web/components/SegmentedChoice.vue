<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue';

defineProps<{ label: string; choices: readonly Readonly<{ value: Value; text: string }>[] }>();
const chosen = defineModel<Value>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend class="muted">{{ label }}</legend>
    <div>
      <label v-for="{ value, text } in choices" :key="value">
        <input v-model="chosen" type="radio" :name :value />{{ text }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: 4px;
  padding: 0;
  font-size: 0.85rem;
}

div {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  padding: 4px;
  border-radius: 14px;
  background: var(--well);
}

label {
  position: relative;
  display: grid;
  flex: 1 1 0;
  place-items: center;
  min-height: 40px;
  padding: 4px 6px;
  border-radius: var(--radius-small);
  color: var(--muted);
  line-height: 1.2;
  text-align: center;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

label:has(:checked) {
  color: var(--text);
  background: var(--glass-strong);
  box-shadow: inset 0 0 0 1px var(--accent);
  font-weight: 600;
}
</style>
