<script setup lang="ts">
// All that the link to a private tournament shows before one has entered.
import type { Tournament } from '../../client/index.js';
import { useTitle } from '../composables/use-title.js';
import JoinPanel from './JoinPanel.vue';
import { takesEntries } from './stages.js';
import TournamentHeading from './TournamentHeading.vue';

const { tournament } = defineProps<{ tournament: Tournament }>();

useTitle(() => tournament.name);
</script>

<template>
  <div class="page stack">
    <TournamentHeading :tournament />
    <JoinPanel v-if="takesEntries(tournament)" :tournament />
    <p v-else class="muted">It takes no more entries, and only its players can follow it.</p>
  </div>
</template>
