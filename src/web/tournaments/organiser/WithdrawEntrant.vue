<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Entrant, Tournament } from '../../../client/index.js';
import { client } from '../../api/session.js';
import { organiserRefOf } from '../../api/tournaments.js';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import FormField from '../../components/FormField.vue';

const { tournament, entrants } = defineProps<{
  tournament: Tournament;
  entrants: readonly Entrant[];
}>();

const playing = computed(() => entrants.filter(({ status }) => status !== 'withdrawn'));
const number = ref<number>();
const chosen = computed(() => playing.value.find((one) => one.number === number.value));
const fate = computed(() =>
  tournament.status === 'open'
    ? 'is taken off the list'
    : 'loses the games of this round, and cannot come back',
);

async function withdraw(): Promise<void> {
  await client.value.tournaments.withdraw(organiserRefOf(tournament.id), { entrant: number.value });
  number.value = undefined;
}
</script>

<template>
  <div v-if="playing.length > 0" class="row">
    <FormField label="Withdraw a player">
      <select v-model="number">
        <option :value="undefined">Choose…</option>
        <option v-for="one in playing" :key="one.number" :value="one.number">
          {{ one.player.name }}
        </option>
      </select>
    </FormField>
    <ConfirmedButton
      v-if="chosen"
      :key="chosen.number"
      word="Withdraw them"
      kind="plain"
      :warning="`${chosen.player.name} ${fate}.`"
      :act="withdraw"
    />
  </div>
</template>

<style scoped>
.row {
  align-items: end;
}
</style>
