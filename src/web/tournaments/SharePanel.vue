<script setup lang="ts">
import { computed } from 'vue';
import type { Tournament } from '../../client/index.js';
import { knownTypes } from '../api/game-types.js';
import { fragmentFor } from '../api/private-links.js';
import { anonymous, session } from '../api/session.js';
import { readerRefOf, tournamentPath } from '../api/tournaments.js';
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

const isPrivate = computed(() => tournament.visibility === 'private');
const fragment = computed(() => fragmentFor(tournament.id));
const token = computed(() =>
  isPrivate.value ? (readerRefOf(tournament.id).token ?? session.value?.token) : undefined,
);
</script>

<template>
  <GlassPanel title="Share">
    <p v-if="isPrivate && !takesEntries(tournament)" class="muted">
      Only its players can follow it.
    </p>
    <p v-else-if="isPrivate && !fragment" class="muted">
      The link to this private tournament is in the browser where it was made.
    </p>
    <ShareLink
      v-else
      :fragment
      :label="takesEntries(tournament) ? 'The link to join by' : 'A link for watchers'"
    />
    <AppButton :to="`${tournamentPath(tournament.id)}/projector`">Projector view</AppButton>
    <template v-if="tournament.round > 0">
      <DownloadButton :url="urlOf('csv')" :token>Download the table (CSV)</DownloadButton>
      <DownloadButton v-if="hasPgn" :url="urlOf('pgn')" :token
        >Download the games (PGN)</DownloadButton
      >
    </template>
  </GlassPanel>
</template>
