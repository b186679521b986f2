<script setup lang="ts">
import type { GameType } from '../../client/index.js';
import FormField from '../components/FormField.vue';
import { defaultNameAt, whoChoicesOf, type Who } from './seat-plans.js';

defineProps<{ described: GameType; seat: number }>();
const who = defineModel<Who>('who', { required: true });
const name = defineModel<string>('name', { required: true });
</script>

<template>
  <div class="row">
    <FormField :label="`Seat ${seat + 1}`">
      <select v-model="who">
        <option v-for="{ value, text } in whoChoicesOf(described)" :key="value" :value>
          {{ text }}
        </option>
      </select>
    </FormField>
    <FormField v-if="who === 'here'" :label="`Name ${seat + 1}`">
      <input v-model="name" :placeholder="defaultNameAt(seat)" autocomplete="off" />
    </FormField>
    <FormField v-else-if="who === 'account'" label="Account to challenge">
      <input v-model="name" autocomplete="off" autocapitalize="none" spellcheck="false" />
    </FormField>
  </div>
</template>
