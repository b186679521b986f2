<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Tournament, TournamentRound } from '../../../client/index.js';
import { client } from '../../api/session.js';
import { readerRefOf } from '../../api/tournaments.js';
import FormField from '../../components/FormField.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useRefreshed } from '../use-refreshed.js';
import { roundName } from '../words.js';
import PairingRow from './PairingRow.vue';

const { tournament, latest } = defineProps<{ tournament: Tournament; latest: TournamentRound }>();

/** Null for the latest, so that the page goes on with the tournament. */
const earlier = ref<number | null>(null);
const number = computed({
  get: () => earlier.value ?? latest.round,
  set: (chosen) => (earlier.value = chosen === latest.round ? null : chosen),
});

const { data: loaded, failure } = useRefreshed(
  () => earlier.value && `${earlier.value} ${tournament.version}`,
  async () =>
    earlier.value
      ? client.value.tournaments.round(readerRefOf(tournament.id), earlier.value)
      : undefined,
);
const shown = computed(() => [latest, loaded.value].find((one) => one?.round === number.value));
</script>

<template>
  <FormField v-if="latest.round > 1" label="Round">
    <select v-model="number">
      <option v-for="round in latest.round" :key="round" :value="round">
        {{ roundName(tournament, round) }}
      </option>
    </select>
  </FormField>
  <RefusalNote :text="failure" />
  <ul v-if="shown" :key="shown.round" aria-label="Pairings">
    <PairingRow
      v-for="pairing in shown.pairings"
      :key="pairing.board"
      :tournament
      :round="shown.round"
      :pairing
    />
  </ul>
  <p v-else class="muted">Loading…</p>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 0;
  list-style: none;
}
</style>
