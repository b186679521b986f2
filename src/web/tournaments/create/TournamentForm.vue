<script setup lang="ts">
import type { GameType } from '../../../client/index.js';
import { session } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import SegmentedChoice from '../../components/SegmentedChoice.vue';
import { durationWords } from '../../duration-words.js';
import OptionFields from '../../menu/OptionFields.vue';
import { botChoicesOf } from '../../menu/seat-plans.js';
import { FORMATS, type Format } from '../words.js';
import { useNewTournament } from './use-new-tournament.js';

const { types, usual } = defineProps<{ types: readonly GameType[]; usual: GameType }>();

const FORMAT_CHOICES = Object.entries(FORMATS).map(([value, { name }]) => ({
  value: value as Format,
  text: name,
}));

const PLACES = [
  { value: 'online', text: 'On screens' },
  { value: 'boards', text: 'At real boards' },
] as const;

const SWITCHES = [
  { name: 'isListed', text: 'List it for everybody' },
  { name: 'isPrivate', text: 'Private: only its players can see it' },
  { name: 'rated', text: 'Rated: accounts only, with a clock' },
  { name: 'hints', text: 'Allow hints' },
] as const;

const NO_SHOW_SECONDS = [60, 300, 900, 3_600, 86_400];
const BOT_COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const { form, described, applies, isBusy, refusal, create } = useNewTournament(types, usual);
</script>

<template>
  <form class="stack" novalidate @submit.prevent="create">
    <div class="row">
      <FormField label="Name">
        <input
          v-model="form.name"
          :placeholder="`${described.title} tournament`"
          autocomplete="off"
        />
      </FormField>
      <FormField label="Game">
        <select v-model="form.type">
          <option v-for="{ type, title } in types" :key="type" :value="type">{{ title }}</option>
        </select>
      </FormField>
    </div>
    <div>
      <SegmentedChoice v-model="form.format" label="Format" :choices="FORMAT_CHOICES" />
      <small class="muted">{{ FORMATS[form.format].about }}</small>
    </div>
    <div class="row">
      <FormField v-if="form.format === 'swiss'" label="Rounds">
        <input v-model="form.rounds" type="number" inputmode="numeric" placeholder="Automatic" />
      </FormField>
      <FormField label="Games per pairing">
        <input v-model="form.gamesPerPairing" type="number" inputmode="numeric" />
      </FormField>
      <FormField label="Start time, or empty to start by hand" class="start">
        <input v-model="form.startsAt" type="datetime-local" />
      </FormField>
    </div>
    <SegmentedChoice v-model="form.place" label="The games are played" :choices="PLACES" />
    <FormField v-if="form.place === 'boards'" label="Players, one a line. You enter the results.">
      <textarea v-model="form.names" rows="6" />
    </FormField>
    <template v-else>
      <div class="row">
        <OptionFields :key="form.type" v-model="form.options" :described />
        <FormField label="Time to turn up">
          <select v-model="form.noShowSeconds">
            <option v-for="value in NO_SHOW_SECONDS" :key="value" :value>
              {{ durationWords(value) }}
            </option>
          </select>
        </FormField>
      </div>
      <div class="row">
        <FormField
          v-for="{ value, text } in botChoicesOf(described)"
          :key="value"
          :label="`${text}s`"
        >
          <select v-model="form.bots[value]">
            <option v-for="count in BOT_COUNTS" :key="count" :value="count">
              {{ count || 'None' }}
            </option>
          </select>
        </FormField>
      </div>
    </template>
    <div class="row switches">
      <template v-for="{ name, text } in SWITCHES" :key="name">
        <label v-if="applies[name]" class="row"
          ><input v-model="form[name]" type="checkbox" />{{ text }}</label
        >
      </template>
    </div>
    <RefusalNote :text="refusal" />
    <AppButton type="submit" kind="primary" :is-busy>Create</AppButton>
    <small class="muted">
      Players join by its link, and so can you.
      {{ session ? '' : 'As a guest, you can organise it from this browser alone.' }}
    </small>
  </form>
</template>

<style scoped>
.row > .start {
  flex-basis: 17em;
  color-scheme: dark;
}

.switches {
  gap: 14px 20px;
}

textarea {
  padding: 8px 12px;
  border: 1px solid var(--edge);
  border-radius: var(--radius-small);
  background: var(--well);
  resize: vertical;
}
</style>
