<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Pairing, Tournament } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import PairingLine from '../PairingLine.vue';
import PairingGameRow from './PairingGameRow.vue';

const { tournament, pairing } = defineProps<{
  tournament: Tournament;
  round: number;
  pairing: Pairing;
}>();

const MOST_UNFOLDED = 4;

const isUnfolded = ref(false);
const isOwn = computed(() =>
  pairing.entrants.some((one) => tournament.you?.entrants.includes(one)),
);
// Of a long match, the first few that are not over.
const games = computed(() =>
  isUnfolded.value || pairing.games.length <= MOST_UNFOLDED
    ? pairing.games
    : pairing.games.filter(({ scores }) => scores === null).slice(0, MOST_UNFOLDED),
);
</script>

<template>
  <li :class="{ own: isOwn }">
    <PairingLine :tournament :pairing />
    <PairingGameRow v-for="game in games" :key="game.number" :tournament :round :pairing :game />
    <AppButton
      v-if="pairing.games.length > MOST_UNFOLDED"
      kind="quiet"
      @click="isUnfolded = !isUnfolded"
    >
      {{ isUnfolded ? 'Show fewer games' : 'Show all games' }}
    </AppButton>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  padding: 8px 12px;
  border: 1px solid transparent;
  border-radius: var(--radius-small);
  background: var(--well);
}

.own {
  border-color: var(--accent);
}
</style>
