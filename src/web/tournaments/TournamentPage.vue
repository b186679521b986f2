<script setup lang="ts">
import RefusalNote from '../components/RefusalNote.vue';
import NotFoundPage from '../pages/NotFoundPage.vue';
import LiveTournament from './LiveTournament.vue';
import { useTournament } from './use-tournament.js';

const { id } = defineProps<{ id: string }>();

const { tournament, failure, isMissing } = useTournament(id);
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="tournament" />
  <LiveTournament v-else-if="tournament" :tournament :lost="failure" />
  <RefusalNote v-else :text="failure" />
</template>
