<script setup lang="ts">
// Choosing a result changes nothing until it is saved.
import { computed, ref } from 'vue';
import type { Pairing, PairingGame, Tournament } from '../../../client/index.js';
import { client } from '../../api/session.js';
import { organiserRefOf } from '../../api/tournaments.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import SegmentedChoice from '../../components/SegmentedChoice.vue';
import { useAction } from '../../composables/use-action.js';

const { tournament, round, pairing, game } = defineProps<{
  tournament: Tournament;
  round: number;
  pairing: Pairing;
  game: PairingGame;
}>();
const emit = defineEmits<{ closed: [] }>();

// In the order in which the row shows the two.
const choices = computed(() => [
  { value: '1,0', text: `${pairing.players[0]?.name} wins` },
  { value: '0.5,0.5', text: 'Draw' },
  { value: '0,1', text: `${pairing.players[1]?.name} wins` },
  { value: '0,0', text: 'Both lose' },
]);
const chosen = ref(game.scores?.join() ?? '');
const isForfeit = ref(game.how === 'forfeit');
const { isBusy, refusal, run } = useAction();

async function save(): Promise<void> {
  const result = {
    round,
    board: pairing.board,
    game: game.number,
    scores: chosen.value.split(',').map(Number),
    forfeit: isForfeit.value && chosen.value !== '0.5,0.5',
  };
  if (await run(() => client.value.tournaments.decide(organiserRefOf(tournament.id), result)))
    emit('closed');
}
</script>

<template>
  <form class="stack" @submit.prevent="save">
    <SegmentedChoice v-model="chosen" :label="`Result on board ${pairing.board}`" :choices />
    <label v-if="chosen !== '0.5,0.5'" class="row">
      <input v-model="isForfeit" type="checkbox" />By forfeit: it was not played
    </label>
    <p v-if="game.gameId && !game.scores">Saving stops the game that is being played.</p>
    <RefusalNote :text="refusal" />
    <div class="row">
      <AppButton type="submit" kind="primary" :disabled="chosen === ''" :is-busy
        >Save the result</AppButton
      >
      <AppButton kind="quiet" @click="emit('closed')">Not now</AppButton>
    </div>
  </form>
</template>

<style scoped>
form {
  flex-basis: 100%;
  gap: 10px;
  padding-block: 6px;
  font-size: 0.9rem;
  text-align: left;
  overflow-wrap: anywhere;
}
</style>
