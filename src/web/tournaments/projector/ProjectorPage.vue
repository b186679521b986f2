<script setup lang="ts">
import RefusalNote from '../../components/RefusalNote.vue';
import NotFoundPage from '../../pages/NotFoundPage.vue';
import { useTournament } from '../use-tournament.js';
import ProjectorScreen from './ProjectorScreen.vue';

const { id } = defineProps<{ id: string }>();

const { tournament, failure, isMissing } = useTournament(id);
</script>

<template>
  <NotFoundPage v-if="isMissing" thing="tournament" />
  <ProjectorScreen v-else-if="tournament" :tournament :lost="failure" @removed="isMissing = true" />
  <RefusalNote v-else :text="failure" />
</template>
