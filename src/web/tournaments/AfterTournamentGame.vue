<script setup lang="ts">
// In place of a rematch: the way to the next game, as soon as there is one.
import { computed } from 'vue';
import type { Game } from '../../client/index.js';
import { pathOf } from '../api/seats.js';
import { isOver, tournamentPath } from '../api/tournaments.js';
import AppButton from '../components/AppButton.vue';
import ActionRow from '../sitting/ActionRow.vue';
import { hasStarted } from '../sitting/status.js';
import { useTournament } from './use-tournament.js';
import { statusOf } from './words.js';

const { game, tournamentId } = defineProps<{ game: Game; tournamentId: string }>();

const { tournament, failure } = useTournament(tournamentId);
const nextId = computed(() => tournament.value?.you?.gameIds.find((id) => id !== game.id));
const news = computed(() => {
  if (tournament.value === undefined) return '';
  if (nextId.value) return 'Your next game is ready.';
  const status = statusOf(tournament.value);
  return isOver(tournament.value) ? `The tournament is over. ${status}` : status;
});
</script>

<template>
  <ActionRow>
    <AppButton :to="tournamentPath(tournamentId)">Tournament</AppButton>
    <AppButton v-if="hasStarted(game)" :to="`${pathOf(game)}/replay`" kind="quiet"
      >Replay</AppButton
    >
    <AppButton v-if="nextId" :to="pathOf({ type: game.type, id: nextId })" kind="primary"
      >Next game</AppButton
    >
  </ActionRow>
  <p class="muted" aria-live="polite">{{ failure ?? news }}</p>
</template>

<style scoped>
p {
  font-size: 0.9rem;
  line-height: 1.2;
  text-align: center;
}
</style>
