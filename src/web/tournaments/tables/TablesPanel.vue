<script setup lang="ts">
import { computed } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import type { Tournament } from '../../../client/index.js';
import { isOrganiserOf } from '../../api/tournaments.js';
import GlassPanel from '../../components/GlassPanel.vue';
import SegmentedChoice from '../../components/SegmentedChoice.vue';
import type { Details } from '../use-details.js';
import AllRounds from './AllRounds.vue';
import RoundPairings from './RoundPairings.vue';
import StandingsTable from './StandingsTable.vue';

const { tournament } = defineProps<{ tournament: Tournament; details: Details }>();

const views = [
  { value: 'standings', text: 'Standings' },
  { value: 'pairings', text: 'Pairings' },
  { value: 'all', text: tournament.format === 'knockout' ? 'Bracket' : 'Cross-table' },
];

const route = useRoute();
const router = useRouter();
const usual = computed(() => {
  const entersResults = tournament.overTheBoard && isOrganiserOf(tournament);
  return entersResults && tournament.status === 'running' ? 'pairings' : 'standings';
});
const view = computed({
  get: () => views.find(({ value }) => value === route.query.view)?.value ?? usual.value,
  set: (value) => void router.replace({ query: { view: value } }),
});
</script>

<template>
  <GlassPanel>
    <SegmentedChoice v-model="view" label="Show" :choices="views" />
    <template v-if="details.standings && details.round">
      <StandingsTable v-if="view === 'standings'" :tournament :standings="details.standings" />
      <RoundPairings v-else-if="view === 'pairings'" :tournament :latest="details.round" />
      <AllRounds v-else :tournament :standings="details.standings.items" />
    </template>
  </GlassPanel>
</template>

<style scoped>
/* On a phone, "Cross-table" would break at its hyphen once it is bold. */
fieldset {
  white-space: nowrap;
}
</style>
