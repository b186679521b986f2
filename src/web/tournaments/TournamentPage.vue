<script setup lang="ts">
import { isOnlyInvitedTo } from '../api/tournaments.js';
import RefusalNote from '../components/RefusalNote.vue';
import NotFoundPage from '../pages/NotFoundPage.vue';
import InvitedTournament from './InvitedTournament.vue';
import LiveTournament from './LiveTournament.vue';
import { useTournament } from './use-tournament.js';

const { id } = defineProps<{ id: string }>();

const { tournament, failure, isMissing } = useTournament(id);
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="tournament" />
  <InvitedTournament v-else-if="tournament && isOnlyInvitedTo(tournament)" :tournament />
  <LiveTournament v-else-if="tournament" :tournament :lost="failure" @removed="isMissing = true" />
  <RefusalNote v-else :text="failure" />
</template>
