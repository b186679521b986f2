<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import AppButton from '../../components/AppButton.vue';
import BoardNote from '../../components/BoardNote.vue';
import FormField from '../../components/FormField.vue';
import { labelOf } from '../../label-of.js';
import { draftOf, type Draft } from '../../schema-form/fields.js';
import SchemaField from '../../schema-form/SchemaField.vue';
import { filled, type MoveForm } from './move-forms.js';
import type { AnyMove } from './move-kinds.js';

const { forms, given, play } = defineProps<{
  forms: readonly MoveForm[];
  given?: AnyMove;
  isBusy: boolean;
  play: (move: AnyMove) => Promise<boolean>;
}>();

const chosen = ref(0);
const draft = ref<Draft>({});
const mistake = ref<string>();

const form = computed(() => forms[chosen.value] ?? forms[0]);
const shown = computed(() => form.value && filled(form.value, draft.value));

function change(id: string, text: string): void {
  draft.value = { ...draft.value, [id]: text };
  mistake.value = undefined;
}

function clear(): void {
  draft.value = {};
  mistake.value = undefined;
}

watch(
  () => given,
  (move) => {
    const index = forms.findIndex(({ kind }) => kind.type === move?.type);
    if (index < 0) return;
    if (form.value?.kind.type !== move?.type) {
      chosen.value = index;
      clear();
    }
    draft.value = { ...draft.value, ...draftOf(shown.value?.fields ?? [], move) };
  },
  { immediate: true },
);

async function send(): Promise<void> {
  try {
    if (shown.value && (await play(shown.value.move()))) clear();
  } catch (error) {
    mistake.value = (error as Error).message;
  }
}
</script>

<template>
  <form v-if="form && shown" @submit.prevent="send">
    <FormField v-if="forms.length > 1" label="Move">
      <select v-model="chosen" @change="clear">
        <option v-for="({ kind }, index) in forms" :key="index" :value="index">
          {{ labelOf(kind.type) }}
        </option>
      </select>
    </FormField>
    <SchemaField
      v-for="field in shown.fields"
      :key="field.id"
      :field
      :draft="shown.draft"
      :class="field.input"
      @changed="change(field.id, $event)"
    />
    <AppButton type="submit" kind="primary" :is-busy>{{ labelOf(form.kind.type) }}</AppButton>
    <slot />
    <BoardNote :text="mistake" />
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 6px;
}

form > label {
  flex-basis: 5.5em;
  gap: 0;
}

form > :is(.text, .words, .numbers, .json) {
  flex-basis: 11em;
}

form > .button {
  flex: 1 1 5em;
}
</style>
