<script setup lang="ts">
import { watch } from 'vue';
import type { GameType } from '../../client/index.js';
import { collect } from '../api/game-types.js';
import { anonymous } from '../api/session.js';
import { capitalised } from '../capitalised.js';
import FormField from '../components/FormField.vue';
import { useLoaded } from '../composables/use-loaded.js';
import SchemaField from '../schema-form/SchemaField.vue';
import { clocksOf, numberOptionsOf, ownOptionsOf, takesOption } from './choices.js';
import type { OptionsForm } from './game-options.js';

const { described } = defineProps<{ described: GameType }>();
const form = defineModel<OptionsForm>({ required: true });

const { data: dictionaries } = useLoaded(async () =>
  takesOption(described, 'dictionary') ? collect(anonymous.dictionaries()) : [],
);
watch(dictionaries, (known) => (form.value.dictionary = known?.[0]?.name));
</script>

<template>
  <FormField v-for="{ name, label } in numberOptionsOf(described)" :key="name" :label>
    <input
      v-model="form.numbers[name]"
      type="number"
      inputmode="numeric"
      :placeholder="name === 'hands' ? 'No limit' : ''"
    />
  </FormField>
  <SchemaField
    v-for="field in ownOptionsOf(described)"
    :key="field.id"
    :field
    :draft="form.own"
    @changed="form.own[field.id] = $event"
  />
  <FormField v-if="dictionaries?.length" label="Dictionary">
    <select v-model="form.dictionary">
      <option v-for="{ name } in dictionaries" :key="name" :value="name">
        {{ capitalised(name) }}
      </option>
      <option value="none">Any word goes</option>
    </select>
  </FormField>
  <FormField v-if="described.takesClock" label="Clock" class="clock">
    <select v-model="form.clock">
      <option v-for="{ value, text } in clocksOf(described)" :key="text" :value>{{ text }}</option>
    </select>
  </FormField>
</template>

<style scoped>
.row > .clock {
  flex-basis: 13em;
}
</style>
