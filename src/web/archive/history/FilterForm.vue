<script setup lang="ts">
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import { useGames } from '../../games/registry.js';
import type { Filters } from './use-filters.js';

const { filters } = defineProps<{ filters: Filters }>();
const { fields, apply, clear } = filters;

const games = useGames();
</script>

<template>
  <form role="search" @change="apply" @submit.prevent="apply">
    <FormField label="Game">
      <select v-model="fields.type">
        <option value="">Any</option>
        <option v-for="{ type, title } in games" :key="type" :value="type">{{ title }}</option>
      </select>
    </FormField>
    <FormField label="Player">
      <input v-model="fields.player" placeholder="Whole name" autocomplete="off" />
    </FormField>
    <FormField label="Opponent">
      <input v-model="fields.opponent" placeholder="Whole name" autocomplete="off" />
    </FormField>
    <FormField label="Status">
      <select v-model="fields.status">
        <option value="">Any</option>
        <option value="finished">Finished</option>
        <option value="abandoned">Abandoned</option>
        <option value="active">Being played</option>
        <option value="waiting">Waiting</option>
      </select>
    </FormField>
    <FormField label="Result">
      <select v-model="fields.result">
        <option value="">Any</option>
        <option value="win">Somebody won</option>
        <option value="draw">A draw</option>
        <option value="none">No result</option>
      </select>
    </FormField>
    <FormField label="From"><input v-model="fields.from" type="date" /></FormField>
    <FormField label="Until"><input v-model="fields.to" type="date" /></FormField>
    <FormField label="Practice games">
      <select v-model="fields.practice">
        <option value="">Included</option>
        <option value="false">Left out</option>
        <option value="true">Only those</option>
      </select>
    </FormField>
    <div class="buttons">
      <AppButton type="submit" kind="quiet">Find</AppButton>
      <AppButton kind="quiet" :is-busy="!filters.isFiltered.value" @click="clear">Clear</AppButton>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  align-items: end;
  gap: 8px;
}

.buttons {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}

input[type='date'] {
  color-scheme: dark;
}
</style>
