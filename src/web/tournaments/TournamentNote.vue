<script setup lang="ts">
// Beside the table of a tournament's game.
import type { Game } from '../../client/index.js';
import { client } from '../api/session.js';
import { readerRefOf, tournamentPath } from '../api/tournaments.js';
import GlassPanel from '../components/GlassPanel.vue';
import { useLoaded } from '../composables/use-loaded.js';
import { durationWords } from '../duration-words.js';

const { tournamentId } = defineProps<{ game: Game; tournamentId: string }>();

const { data: tournament } = useLoaded(() =>
  client.value.tournaments.get(readerRefOf(tournamentId)),
);
</script>

<template>
  <GlassPanel>
    <p>
      A game of
      <RouterLink :to="tournamentPath(tournamentId)"
        ><bdi>{{ tournament?.name ?? 'a tournament' }}</bdi></RouterLink
      >.
      <span v-if="tournament && !game.outcome" class="muted">
        Whoever makes no first move within {{ durationWords(tournament.noShowSeconds) }} loses.
      </span>
    </p>
  </GlassPanel>
</template>
