<script setup lang="ts">
import { computed } from 'vue';
import FormField from '../components/FormField.vue';
import { valueText } from '../value-text.js';
import { choiceText, textIn, type Draft, type Field } from './fields.js';

const { field, draft } = defineProps<{ field: Field; draft: Draft }>();
const emit = defineEmits<{ changed: [text: string] }>();

const text = computed(() => textIn(draft, field));
const isNumber = computed(() => field.input === 'integer' || field.input === 'number');

const placeholder = computed(() => {
  const { minimum, maximum } = field.schema;
  if (field.input === 'json') return 'As JSON';
  if (field.input === 'numbers' || field.input === 'words') return 'With commas between';
  if (minimum !== undefined && maximum !== undefined) return `${minimum} to ${maximum}`;
  return field.isRequired ? '' : 'Optional';
});

const change = ({ target }: Event): void => emit('changed', (target as HTMLInputElement).value);
</script>

<template>
  <FormField :label="field.label" :title="field.schema.description">
    <select v-if="field.choices" :value="text" @change="change">
      <option v-for="choice in field.choices" :key="choiceText(choice)" :value="choiceText(choice)">
        {{ valueText(choice) }}
      </option>
    </select>
    <input
      v-else
      :value="text"
      :type="isNumber ? 'number' : 'text'"
      :step="field.input === 'number' ? 'any' : undefined"
      :min="field.schema.minimum"
      :max="field.schema.maximum"
      :minlength="field.schema.minLength"
      :maxlength="field.schema.maxLength"
      :required="field.isRequired"
      :placeholder
      autocomplete="off"
      autocapitalize="none"
      @input="change"
    />
  </FormField>
</template>
