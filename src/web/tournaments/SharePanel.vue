<script setup lang="ts">
import { computed } from 'vue';
import type { Tournament } from '../../client/index.js';
import { knownTypes } from '../api/game-types.js';
import { anonymous } from '../api/session.js';
import { tournamentPath } from '../api/tournaments.js';
import AppButton from '../components/AppButton.vue';
import DownloadButton from '../components/DownloadButton.vue';
import GlassPanel from '../components/GlassPanel.vue';
import ShareLink from '../sitting/ShareLink.vue';
import { takesEntries } from './stages.js';

const { tournament } = defineProps<{ tournament: Tournament }>();

const hasPgn = computed(() => {
  const described = knownTypes.value?.find(({ type }) => type === tournament.type);
  return !tournament.overTheBoard && described?.exportFormats.includes('pgn');
});
const urlOf = (format: 'csv' | 'pgn'): string =>
  anonymous.tournaments.exportUrl(tournament.id, { format });
</script>

<template>
  <GlassPanel title="Share">
    <ShareLink :label="takesEntries(tournament) ? 'The link to join by' : 'A link for watchers'" />
    <AppButton :to="`${tournamentPath(tournament.id)}/projector`">Projector view</AppButton>
    <template v-if="tournament.round > 0">
      <DownloadButton :url="urlOf('csv')">Download the table (CSV)</DownloadButton>
      <DownloadButton v-if="hasPgn" :url="urlOf('pgn')">Download the games (PGN)</DownloadButton>
    </template>
  </GlassPanel>
</template>
