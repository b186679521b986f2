<script setup lang="ts" generic="Value extends string">
const { words } = defineProps<{
  legend: string;
  words: Readonly<Partial<Record<Value, string>>>;
}>();
const chosen = defineModel<Value[]>({ required: true });
</script>

<template>
  <fieldset class="row">
    <legend class="muted">{{ legend }}</legend>
    <label v-for="(text, value) in words" :key="value" class="row">
      <input v-model="chosen" type="checkbox" :value />{{ text }}
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  gap: 0 20px;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

legend {
  padding: 0;
  font-size: 0.85rem;
}

label {
  min-height: 44px;
}
</style>
