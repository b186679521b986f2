<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Pairing, PairingGame, Tournament } from '../../../client/index.js';
import { pathOf } from '../../api/seats.js';
import { isOrganiserOf } from '../../api/tournaments.js';
import AppButton from '../../components/AppButton.vue';
import ResultForm from '../organiser/ResultForm.vue';
import { remarkOn, scoreWords } from '../words.js';

const { tournament, pairing, game } = defineProps<{
  tournament: Tournament;
  round: number;
  pairing: Pairing;
  game: PairingGame;
}>();

const isOpen = computed(() => game.scores === null && tournament.status === 'running');
const isEditing = ref(false);

const about = computed(() => {
  const isOneOfSeveral = pairing.games.length > 1;
  const parts = [
    isOneOfSeveral && `Game ${game.number}`,
    isOneOfSeveral && game.scores && scoreWords(game.scores),
    isOpen.value && tournament.overTheBoard && `${pairing.players[game.first]?.name} begins`,
    remarkOn(game, tournament.overTheBoard),
  ];
  return parts.filter(Boolean).join(' · ');
});

const table = computed(() => game.gameId && pathOf({ type: tournament.type, id: game.gameId }));
const isOwn = computed(() => tournament.you?.gameIds.includes(game.gameId ?? ''));

const editWord = computed(() => {
  if (!isOrganiserOf(tournament)) return null;
  if (game.canBeCorrected) return 'Correct';
  if (!isOpen.value) return null;
  return tournament.overTheBoard ? 'Enter the result' : 'Decide';
});
</script>

<template>
  <div v-if="about || table || editWord" class="row">
    <span v-if="about" class="muted">{{ about }}</span>
    <RouterLink v-if="table && isOpen" :to="table">{{ isOwn ? 'Play' : 'Watch' }}</RouterLink>
    <RouterLink v-else-if="table" :to="`${table}/replay`">Replay</RouterLink>
    <ResultForm
      v-if="editWord && isEditing"
      :tournament
      :round
      :pairing
      :game
      @closed="isEditing = false"
    />
    <AppButton v-else-if="editWord" kind="quiet" @click="isEditing = true">{{
      editWord
    }}</AppButton>
  </div>
</template>

<style scoped>
.row {
  justify-content: center;
  gap: 0 12px;
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}

a {
  padding: 4px;
}
</style>
