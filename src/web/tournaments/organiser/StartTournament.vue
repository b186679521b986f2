<script setup lang="ts">
import { ref } from 'vue';
import type { Tournament } from '../../../client/index.js';
import { client } from '../../api/session.js';
import { organiserRefOf } from '../../api/tournaments.js';
import { counted } from '../../archive/counted.js';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import FormField from '../../components/FormField.vue';

const { tournament } = defineProps<{ tournament: Tournament }>();

// How many rounds suit a Swiss is known only once its players have come.
const rounds = ref<number | ''>('');

const start = (): Promise<Tournament> =>
  client.value.tournaments.start(organiserRefOf(tournament.id), {
    rounds: rounds.value === '' ? undefined : rounds.value,
  });
</script>

<template>
  <FormField v-if="tournament.format === 'swiss'" label="Rounds">
    <input
      v-model="rounds"
      type="number"
      inputmode="numeric"
      :placeholder="String(tournament.rounds ?? 'Automatic')"
    />
  </FormField>
  <ConfirmedButton
    word="Start"
    kind="primary"
    :warning="`The first round begins at once, with ${counted(tournament.entrantCount, 'player')}.`"
    :act="start"
  />
</template>
