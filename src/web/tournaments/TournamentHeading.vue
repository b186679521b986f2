<script setup lang="ts">
import type { Tournament } from '../../client/index.js';
import MomentText from '../components/MomentText.vue';
import TermList from '../components/TermList.vue';
import { useGames } from '../games/registry.js';
import EntrantName from './EntrantName.vue';
import { FORMATS, statusOf, tournamentTermsOf } from './words.js';

defineProps<{ tournament: Tournament }>();

// Some terms come with the server's list of types.
useGames();
</script>

<template>
  <div class="stack heading">
    <h1>
      <bdi>{{ tournament.name }}</bdi>
    </h1>
    <p role="status">{{ statusOf(tournament) }}</p>
    <TermList :terms="tournamentTermsOf(tournament)" />
    <p v-if="tournament.status === 'open'" class="muted">
      {{ FORMATS[tournament.format].about }}
      <template v-if="tournament.startsAt"
        >It starts on <MomentText :at="tournament.startsAt" />.</template
      >
      <template v-else>It starts when the organiser says so.</template>
      <template v-if="tournament.organiser">
        Organised by <EntrantName :player="tournament.organiser" />.</template
      >
    </p>
  </div>
</template>

<style scoped>
.heading {
  gap: 8px;
}

[role='status'] {
  color: var(--accent);
  font-size: 1.1rem;
  font-weight: 600;
}
</style>
